"""An entrant for blizzard: plans each trip by a breadth-first search, and plays it a minute at a time."""
import math
import sys

MOVES = {"WAIT": (0, 0), "N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
HEADINGS = {"^": (0, -1), ">": (1, 0), "v": (0, 1), "<": (-1, 0)}

columns, rows, _ = map(int, input().split())
valley = [input() for _ in range(rows)]
width, height = columns - 2, rows - 2


def is_clear(x: int, y: int, minute: int) -> bool:
    if not 0 <= y < rows or valley[y][x] == "#":
        return False
    return y in (0, rows - 1) or all(
        valley[(y - 1 - dy * minute) % height + 1][(x - 1 - dx * minute) % width + 1] != heading
        for heading, (dx, dy) in HEADINGS.items())


def route(minute: int, start: tuple[int, int], goal: tuple[int, int]) -> list[str]:
    routes: dict[tuple[int, int], list[str]] = {start: []}
    seen = set()
    while goal not in routes:
        minute += 1
        routes = {(x + dx, y + dy): moves + [move] for (x, y), moves in routes.items()
                  for move, (dx, dy) in MOVES.items() if is_clear(x + dx, y + dy, minute)}
        state = (minute % math.lcm(width, height), frozenset(routes))
        if state in seen:
            return ["none"]
        seen.add(state)
    return routes[goal]


plan: list[str] = []
for line in sys.stdin:
    now, here_x, here_y, goal_x, goal_y = map(int, line.split())
    plan = plan or route(now, (here_x, here_y), (goal_x, goal_y))
    print(plan.pop(0), flush=True)
