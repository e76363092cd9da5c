// A first bot for Cellularena: each organism grows towards the protein that is nearest to one of its organs.

const ME = 1;

interface Entity {
    x: number;
    y: number;
    type: string; // WALL, a protein from A to D, or a type of organ
    owner: number; // ME, 0 for the enemy, or -1
    id: number;
    facing: string;
    parentId: number;
    rootId: number;
}

function readEntity(): Entity {
    const [x, y, type, owner, id, facing, parentId, rootId] = readline().split(" ");
    return {x: +x, y: +y, type, owner: +owner, id: +id, facing, parentId: +parentId, rootId: +rootId};
}

function readStock() {
    const [a, b, c, d] = readline().split(" ").map(Number);
    return {a, b, c, d};
}

function commandFor(root: Entity, entities: Entity[], stock: {a: number}): string {
    let best = {distance: Infinity, command: "WAIT"};
    for (const organ of entities.filter((entity) => entity.rootId === root.id)) {
        for (const protein of entities.filter((entity) => entity.type.length === 1)) {
            const distance = Math.abs(organ.x - protein.x) + Math.abs(organ.y - protein.y);
            // The target need not be next to the organ: the referee finds the way.
            const command = `GROW ${organ.id} ${protein.x} ${protein.y} BASIC`;
            if (stock.a > 0 && distance < best.distance) best = {distance, command};
        }
    }
    return best.command;
}

readline(); // the board's width and height
for (let line = readline(); line; line = readline()) {
    const entities = Array.from({length: +line}, readEntity);
    const stocks = {mine: readStock(), enemy: readStock()};
    readline(); // the number of lines to answer with, which is the number of my roots
    for (const root of entities.filter((entity) => entity.type === "ROOT" && entity.owner === ME)) {
        console.log(commandFor(root, entities, stocks.mine));
    }
}
