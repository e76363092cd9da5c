// Runs in the sandbox, and starts the player that came with the game's engine. transcript.js is its other half.

const AVATAR =
    "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><rect width='8' height='8' fill='gray'/></svg>";

// The player keeps its settings there, which a sandbox forbids.
Object.defineProperty(window, "localStorage", {value: {getItem: () => "{}", setItem: () => {}}});

const player = Reflect.get(window, "cg-player").default({
    src: "./player.html",
    viewerUrl: new URL("core/Drawer.js", location.href).href,
    libraries: Object.fromEntries([4, 5, 6, 7, 8].map((version) => [`PIXI${version}`, `./lib/pixi${version}.js`])),
    localStorageKey: "settings",
});
player.on("error", (/** @type {Error} */ error) => document.getElementById("problem")?.replaceChildren(error.message));
player.createIframe(document.getElementById("player"));
player.setOptions({showConsole: false, showRankings: false, showSmallRankings: false, shareable: false});

let hasGame = false;
addEventListener("message", ({source, data}) => {
    if (source !== parent) return;
    if (data.game) {
        if (hasGame) return;
        hasGame = true;
        for (const agent of data.game.agents) agent.avatar = agent.avatarUrl = AVATAR;
        player.sendFrames(data.game);
        player.subscribe((/** @type {number} */ turn) => parent.postMessage({turn}, "*"));
    } else {
        player.pause();
        player.setFrame(data.turn, 1);
    }
});
parent.postMessage({isReady: true}, "*");
