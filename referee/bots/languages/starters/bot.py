"""A first bot for Cellularena: each organism grows towards the nearest protein, and then fills the board."""
import sys
from collections import deque
from dataclasses import dataclass
from typing import Iterator, Optional

Point = tuple[int, int]
Stock = dict[str, int]

PROTEINS = ("A", "B", "C", "D")
COSTS = {"BASIC": "A", "TENTACLE": "BC", "SPORER": "BD", "HARVESTER": "CD"}
STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
ME = 1


@dataclass
class Entity:
    kind: str  # WALL, a protein, or a type of organ
    owner: int  # ME, 0 for the enemy, or -1
    id: int
    facing: str
    parent_id: int
    root_id: int


@dataclass
class Turn:
    width: int
    height: int
    entities: dict[Point, Entity]
    my_stock: Stock
    enemy_stock: Stock

    def is_protein(self, cell: Point) -> bool:
        return cell in self.entities and self.entities[cell].kind in PROTEINS

    def free_neighbours(self, cell: Point) -> Iterator[Point]:
        for dx, dy in STEPS.values():
            x, y = cell[0] + dx, cell[1] + dy
            is_inside = 0 <= x < self.width and 0 <= y < self.height
            if is_inside and ((x, y) not in self.entities or self.is_protein((x, y))):
                yield x, y


@dataclass
class Step:
    parent_id: int
    cell: Point


def read_turn(width: int, height: int, entity_count: int) -> Turn:
    entities = {}
    for _ in range(entity_count):
        x, y, kind, owner, organ_id, facing, parent_id, root_id = input().split()
        entities[int(x), int(y)] = Entity(kind, int(owner), int(organ_id), facing, int(parent_id), int(root_id))
    my_stock, enemy_stock = (dict(zip(PROTEINS, map(int, input().split()))) for _ in range(2))
    input()  # the number of lines to answer with, which is the number of my roots
    return Turn(width, height, entities, my_stock, enemy_stock)


def best_step(turn: Turn, root_id: int) -> Optional[Step]:
    """A breadth-first search from all the organs at once, which remembers the first step to each cell."""
    first_steps = {cell: Step(organ.id, cell) for at, organ in turn.entities.items() if organ.root_id == root_id
                   for cell in turn.free_neighbours(at)}
    queue = deque(first_steps)
    while queue:
        cell = queue.popleft()
        if turn.is_protein(cell):
            return first_steps[cell]
        for neighbour in turn.free_neighbours(cell):
            if neighbour not in first_steps:
                first_steps[neighbour] = first_steps[cell]
                queue.append(neighbour)
    return next(iter(first_steps.values()), None)


def command_for(turn: Turn, root_id: int) -> str:
    step = best_step(turn, root_id)
    affordable = [organ for organ, cost in COSTS.items() if all(turn.my_stock[protein] for protein in cost)]
    if step is None or not affordable:
        return "WAIT"
    for protein in COSTS[affordable[0]]:
        turn.my_stock[protein] -= 1
    return f"GROW {step.parent_id} {step.cell[0]} {step.cell[1]} {affordable[0]} N"


def main() -> None:
    width, height = map(int, input().split())
    while line := sys.stdin.readline():
        turn = read_turn(width, height, int(line))
        print(f"stock {turn.my_stock}", file=sys.stderr)  # the replay shows this
        for root in turn.entities.values():
            if root.kind == "ROOT" and root.owner == ME:
                print(command_for(turn, root.id), flush=True)


if __name__ == "__main__":
    main()
