#!/usr/bin/env python3
"""Measures the ladder of levels, places other bots on it, and prints the tables of docs/levels.md.

Example:
  tests/benchmarks/levels.py --peer 'theirs=java -cp out Player'
"""
import argparse
import json
import resource
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

ROOT = Path(__file__).resolve().parents[2]
LOOSE_CLOCK = ("--turn-ms=10000", "--first-turn-ms=20000")  # so that nobody wins because the other was slow
TOP_LEVEL = 10
DIJKSTRAS_LEVEL = 4
PAIRS = {7: 150, 8: 100, 9: 60, 10: 40}  # against the level below; the games of the top levels are dear
CHEAP_PAIRS = 300


@dataclass
class Result:
    record: str
    score: float
    elo: Optional[float]
    error: Optional[float]
    forfeits: int
    seconds_a_game: float

    def elo_in_words(self) -> str:
        if self.elo is None:
            return "unbounded"
        return f"{self.elo:+.0f}" + ("" if self.error is None else f" ± {self.error:.0f}")


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def level_bot(options: argparse.Namespace, level: int) -> str:
    return f"{shlex.quote(options.petri_bot) if options.petri_bot else 'search'} --level {level}"


def play(options: argparse.Namespace, bot: str, level: int, pairs: int) -> Result:
    command = [options.petri, "tournament", bot, level_bot(options, level), "--json", "--quiet", f"--pairs={pairs}",
               f"--seed={options.seed}", f"--jobs={options.jobs}", *LOOSE_CLOCK]
    before = processor_seconds()
    result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["pairings"][0]
    return Result(f"{result['wins']}-{result['draws']}-{result['losses']}", result["score"], result["elo"],
                  result["elo_error"], sum(result["forfeits"]), (processor_seconds() - before) / (2 * pairs))


def measure_steps(options: argparse.Namespace) -> None:
    print("| level | against the level below | Elo | forfeits | processor time a game |\n|---|---|---|---|---|")
    for level in options.steps:
        pairs = options.pairs or PAIRS.get(level, CHEAP_PAIRS)
        result = play(options, level_bot(options, level), level - 1, pairs)
        print(f"| {level} | {result.record} | {result.elo_in_words()} | {result.forfeits} "
              f"| {1000 * result.seconds_a_game:.0f} ms |", flush=True)


def place(options: argparse.Namespace, name: str, bot: str) -> None:
    """Steps up or down the ladder until the bot scores from 25% to 75%, or has met a level on each side."""
    level, met = DIJKSTRAS_LEVEL, set()
    while 1 <= level <= TOP_LEVEL and level not in met:
        met.add(level)
        result = play(options, bot, level, options.peer_pairs)
        print(f"| {name} | {level} | {result.record} | {result.score:.0%} | {result.forfeits} |", flush=True)
        if 0.25 <= result.score <= 0.75:
            return
        level += 1 if result.score > 0.5 else -1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    every_step = range(2, TOP_LEVEL + 1)
    parser.add_argument("--steps", type=int, nargs="*", choices=every_step, default=every_step, metavar="LEVEL",
                        help="the levels to play against the one below (default: all)")
    parser.add_argument("--pairs", type=int, help="for each step (default: fewer, the higher the level)")
    parser.add_argument("--peer", action="append", default=[], metavar="NAME=BOT", help="a bot to place")
    parser.add_argument("--peer-pairs", type=int, default=25, help="against each level (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=9016)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--petri", default=ROOT / "build/bin/petri")
    parser.add_argument("--petri-bot", help="play this program's levels (default: the one beside petri)")
    options = parser.parse_args()
    if not all("=" in peer for peer in options.peer):
        parser.error("--peer takes NAME=BOT")

    if options.steps:
        measure_steps(options)
    if options.peer:
        print("\n| bot | against level | won-drawn-lost | score | forfeits |\n|---|---|---|---|---|")
    for peer in options.peer:
        place(options, *peer.split("=", 1))


if __name__ == "__main__":
    main()
