"""An entrant for octopus: reads the whole input, and prints both answers."""
import itertools
import sys

levels = {(x, y): int(digit) for y, row in enumerate(sys.stdin.read().split()) for x, digit in enumerate(row)}
seen: set[tuple[int, ...]] = set()
flashes = 0
synchronised = 0
for step in itertools.count(1):
    rising = list(levels)
    while rising:
        x, y = cell = rising.pop()
        levels[cell] += 1
        if levels[cell] == 10:
            rising += [near for near in itertools.product((x - 1, x, x + 1), (y - 1, y, y + 1)) if near in levels]
    levels = {cell: level if level < 10 else 0 for cell, level in levels.items()}
    state = tuple(levels.values())
    flashes += state.count(0) if step <= 100 else 0
    if not any(state):
        synchronised = synchronised or step
    if step >= 100 and (synchronised or state in seen):
        break
    seen.add(state)
print(flashes)
print(synchronised or "none")
