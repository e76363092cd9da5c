#!/usr/bin/env python3
"""Plays two bots while stopping them at random for 5 to 20 ms, and counts the games that each would lose on time.

The games have no limit, so each also shows who would have won. Turns are timed by the wall clock, as on CodinGame.

Example:
  tests/benchmarks/search_stalls.py build/submission.cpp earlier.cpp --pairs 100
"""
import argparse
import contextlib
import json
import os
import random
import signal
import subprocess
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PETRI = Path(__file__).resolve().parents[2] / "build/bin/petri"
WINNING = 0.5  # the analyst's value


def signal_children(process, number):
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        for child in Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split():
            os.kill(int(child), number)


def play_with_stalls(options, bots, seed, log):
    match = subprocess.Popen([options.petri, "match", *bots, f"--seed={seed}", "--turn-ms=0", f"--log={log}", "-q"],
                             stdout=subprocess.DEVNULL)
    while match.poll() is None:
        time.sleep(random.expovariate(options.stalls))
        signal_children(match, signal.SIGSTOP)
        time.sleep(random.uniform(0.005, 0.020))
        signal_children(match, signal.SIGCONT)
    return json.loads(Path(log).read_text())


def value_before(options, log, turn, seat):
    command = [options.petri, "replay", log, f"--turn={turn - 1}", f"--seat={seat}", "--try=WAIT", "--json"]
    return json.loads(subprocess.check_output(command))["played"]["value"]


def counts_of(options, number):
    """What game `number` adds to the counts of the first bot and the second."""
    order = -1 if number % 2 else 1
    counts = []
    with tempfile.NamedTemporaryFile(suffix=".json") as log:
        game = play_with_stalls(options, options.bots[::order], options.seed + number // 2, log.name)
        winner = game["result"]["winner"]
        for seat in (0, 1):
            answers = [turn["players"][seat] for turn in game["turns"]]
            times = [answer["ms"] + answer.get("waited_ms", 0) for answer in answers]
            late = next((turn for turn, ms in enumerate(times, 1) if turn > 1 and ms > 50), None)
            counts.append({"won": winner == seat, "drawn": winner is None, "ms": sum(times), "late": bool(late),
                           "winning": bool(late) and value_before(options, log.name, late, seat) > WINNING,
                           "thrown": bool(late) and winner == seat})
    return counts[::order]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bots", nargs=2, metavar="BOT")
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--stalls", type=float, default=2, help="a second, on average (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=9001)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--petri", default=PETRI)
    options = parser.parse_args()

    games = 2 * options.pairs
    totals = [Counter(), Counter()]
    with ThreadPoolExecutor(options.jobs) as pool:
        for counts in pool.map(lambda number: counts_of(options, number), range(games)):
            for total, count in zip(totals, counts):
                total.update(count)
    for bot, total in zip(options.bots, totals):
        print(f"{bot}: won {total['won']} and drew {total['drawn']} of {games}, in {total['ms'] / games:.0f} ms a game."
              f" Late in {total['late']}: {total['winning']} that it was winning, {total['thrown']} that it then won")


if __name__ == "__main__":
    main()
