#!/usr/bin/env python3
"""Holds a bot to CodinGame's clock on open boards of the largest size, with up to 60 rich organisms a side.

Example:
  tests/benchmarks/search_crowded.py --bot build/submission.cpp --games 40
"""
import argparse
import json
import random
import subprocess
import tempfile
from pathlib import Path

PETRI = Path(__file__).resolve().parents[2] / "build/bin/petri"
WIDTH, HEIGHT = 24, 12


def crowded_map(seed):
    chance = random.Random(seed)
    organisms = chance.choice((4, 8, 16, 17, 30, 60))
    cells = list(("X" * organisms + "Y" * organisms + "ABCD" * 8).ljust(WIDTH * HEIGHT, "."))
    chance.shuffle(cells)
    rows = ["".join(cells[start:start + WIDTH]) for start in range(0, len(cells), WIDTH)]
    return "\n".join([*rows, "stock 0: 300 300 300 300", "stock 1: 300 300 300 300"])


def play(options, seed):
    with tempfile.NamedTemporaryFile("w") as drawing:
        print(crowded_map(seed), file=drawing, flush=True)
        result = subprocess.check_output([options.petri, "match", options.bot, "dijkstra", "--map", drawing.name,
                                          "--json"])
    return json.loads(result)["players"][0]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--bot", default="search")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--petri", default=PETRI)
    options = parser.parse_args()
    games = [play(options, seed) for seed in range(options.games)]
    print(f"{len(games)} games: {sum(game['status'] != 'ok' for game in games)} forfeits, "
          f"{sum(game['skipped'] for game in games)} skipped commands; "
          f"slowest first turn {max(game['first_ms'] for game in games):.0f} ms, "
          f"slowest other turn {max(game['max_ms'] or 0 for game in games):.0f} ms")


if __name__ == "__main__":
    main()
