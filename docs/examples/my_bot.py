"""A small bot: it grows towards the first source of A that it is told of."""
import sys

input()  # the board's width and height
for count in sys.stdin:
    cells = [input().split() for _ in range(int(count))]
    my_stock, enemy_stock, organisms = input(), input(), int(input())
    root = next(cell[4] for cell in cells if cell[2] == "ROOT" and cell[3] == "1")
    sources = [cell for cell in cells if cell[2] == "A"]
    organ = "BASIC"
    print(f"stock {my_stock}", file=sys.stderr)  # the replay shows this
    print(f"GROW {root} {sources[0][0]} {sources[0][1]} {organ}" if sources else "WAIT", flush=True)
