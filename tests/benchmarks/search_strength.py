#!/usr/bin/env python3
"""Plays the search against dijkstra, wait and any other bots, and prints the table of docs/bot.md.

Example:
  tests/benchmarks/search_strength.py --peer 'theirs=java -cp out Player' --pairs 50 --out results
"""
import argparse
import json
import math
import subprocess
from pathlib import Path

PETRI = Path(__file__).resolve().parents[2] / "build/bin/petri"
LOOSE_CLOCK = ("--turn-ms=2000", "--first-turn-ms=10000")  # so that nobody wins because a peer was slow


def row(options, name, opponent, league=5):
    command = [options.petri, "tournament", options.bot, opponent, "--json", "--quiet", f"--league={league}",
               f"--pairs={options.pairs}", f"--seed={options.seed}", f"--jobs={options.jobs}"]
    if not options.real_clock:
        command += LOOSE_CLOCK
    if options.out:
        command.append(f"--out={options.out / f'{name}-league-{league}'}")
    result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["pairings"][0]
    pairs = sum(result["pentanomial"])
    variance = sum(count * (points / 4 - result["score"]) ** 2 for points, count in enumerate(result["pentanomial"]))
    print(f"| {name} | {league} | {result['wins']}-{result['draws']}-{result['losses']} "
          f"| {100 * result['score']:.1f}% ± {100 * math.sqrt(variance) / pairs:.1f} "
          f"| {result['forfeits'][0]}, {result['forfeits'][1]} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--bot", default="search --ms 10", help="the bot to measure (default: %(default)s)")
    parser.add_argument("--peer", action="append", default=[], metavar="NAME=BOT", help="default: dijkstra")
    parser.add_argument("--wood", action="store_true", help="play dijkstra and wait in each Wood league instead")
    parser.add_argument("--real-clock", action="store_true", help="hold both to CodinGame's limits")
    parser.add_argument("--pairs", type=int, default=50)
    parser.add_argument("--seed", type=int, default=9001)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--out", type=Path, help="keep results and lost games here, and resume from them")
    parser.add_argument("--petri", default=PETRI)
    options = parser.parse_args()
    if not all("=" in peer for peer in options.peer):
        parser.error("--peer takes NAME=BOT")

    print("| against | league | won-drawn-lost | score ± standard error | forfeits: ours, theirs |")
    print("|---|---|---|---|---|")
    if options.wood:
        for league in range(1, 5):
            for name in ("dijkstra", "wait"):
                row(options, name, name, league)
    else:
        for peer in options.peer or ["dijkstra=dijkstra"]:
            row(options, *peer.split("=", 1))


if __name__ == "__main__":
    main()
