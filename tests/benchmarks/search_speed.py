#!/usr/bin/env python3
"""Evaluations a second of processor time, for bots that take --evals, on the same positions and in the same run.

Example:
  tests/benchmarks/search_speed.py build/bin/petri-bot ./submission
"""
import argparse
import json
import resource
import shlex
import subprocess
import tempfile
from pathlib import Path

PETRI = Path(__file__).resolve().parents[2] / "build/bin/petri"


def recorded_game(petri, seed, most_turns):
    """What player 0 was sent in a game of the search against itself, and the number of turns in that."""
    with tempfile.NamedTemporaryFile(suffix=".json") as log:
        result = subprocess.check_output([petri, "match", *["search --evals 300"] * 2, f"--seed={seed}", "--json",
                                          "--turn-ms=0", "--first-turn-ms=0", f"--log={log.name}"])
        turns = min(json.loads(result)["turns"], most_turns)
        return subprocess.check_output([petri, "replay", log.name, "--input=0", f"--turn={turns}"]), turns


def seconds_for(command, text):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, input=text, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bots", nargs="+", metavar="COMMAND")
    parser.add_argument("--evals", type=int, default=3000)
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--turns", type=int, default=12, help="of each game; these decide most (default: %(default)s)")
    parser.add_argument("--petri", default=PETRI)
    options = parser.parse_args()

    seconds = dict.fromkeys(options.bots, 0.0)
    evaluations = 0
    for seed in range(1, options.games + 1):
        text, turns = recorded_game(options.petri, seed, options.turns)
        evaluations += turns * options.evals
        for bot in seconds:
            command = [*shlex.split(bot), "--evals", str(options.evals)]
            seconds[bot] += seconds_for(command, text) - seconds_for(command, b"")  # less the time to start
    for bot, spent in seconds.items():
        print(f"{evaluations / spent:9,.0f} a second, {seconds[options.bots[0]] / spent:.2f} of the first: {bot}")


if __name__ == "__main__":
    main()
