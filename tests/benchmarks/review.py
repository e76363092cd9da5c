#!/usr/bin/env python3
"""Measures petri review, for docs/review.md: its speed, its advice and its order, and whether it finds known faults.

Example:
  tests/benchmarks/review.py faults --bot 'search --level 8'
"""
import argparse
import contextlib
import json
import math
import os
import random
import resource
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PLANTER = ROOT / "tests/testing/planted_fault.py"
LOOSE_CLOCK = ("--turn-ms=20000", "--first-turn-ms=20000")
KINDS = {"never_harvests_c": "starving", "never_defends": "undefended-subtree", "never_attacks": "missed-kill",
         "never_spores": "late-first-spore", "eats_its_sources": "source-eaten",
         "names_wrong_organs": "skipped-command", "stops_filling": "cells-unfilled"}


@contextlib.contextmanager
def timed(title):
    start, used = time.monotonic(), resource.getrusage(resource.RUSAGE_CHILDREN)
    yield
    now = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"{title}: {time.monotonic() - start:.1f} s, and "
          f"{now.ru_utime + now.ru_stime - used.ru_utime - used.ru_stime:.1f} s of processor time")


class Bench:
    def __init__(self, options, folder):
        self.options, self.folder = options, folder

    def petri(self, *arguments):
        run = subprocess.run([self.options.petri, *map(str, arguments), "--json", "--quiet"],
                             stdout=subprocess.PIPE, env={**os.environ, "XDG_CACHE_HOME": str(self.folder / "cache")})
        if run.returncode != 1:  # a scenario that fails
            run.check_returncode()
        return json.loads(run.stdout)

    def play(self, name, bot):
        """Returns the arguments that review the games."""
        report = self.petri("tournament", bot, self.options.opponent, f"--pairs={self.options.pairs}", "--logs=all",
                            f"--seed={self.options.seed}", "--out", self.folder / name, *LOOSE_CLOCK)
        return self.folder / name, "--me", report["pairings"][0]["bots"][0]

    def speed(self):
        games = self.play("games", self.options.bot)
        for title in ("first", "again, from the cache"):
            with timed(f"{title}, {2 * self.options.pairs} games"):
                self.petri("review", *games)

    def score_after(self, mistake, move):
        """The opponent's move of that turn is chosen afresh, so a guess earns nothing."""
        result = self.petri("match", self.options.judge, self.options.judge, "--from", mistake["game"],
                            f"--turn={mistake['turn'] - 1}", f"--seat={mistake['seat']}",
                            "--play", "; ".join(mistake[move]), *LOOSE_CLOCK)
        return 0.5 if result["winner"] is None else float(result["winner"] == mistake["seat"])

    def advice(self):
        mistakes = self.petri("review", *self.play("games", self.options.bot))["mistakes"]
        drawn = random.Random(self.options.seed).sample(mistakes, min(self.options.mistakes, len(mistakes)))
        played, best = ([self.score_after(mistake, move) for mistake in drawn] for move in ("played", "best"))
        gains = [after - before for before, after in zip(played, best)]
        print(f"from {len(drawn)} of {len(mistakes)} mistakes: {sum(played)} points with the played move, {sum(best)} "
              f"with the advised one. The gain is {statistics.mean(gains):.3f} ± "
              f"{statistics.stdev(gains) / math.sqrt(len(gains)):.3f} of a point a game; the review's costs said "
              f"{statistics.mean(mistake['cost'] for mistake in drawn) / 2:.3f}")

    def worth(self):
        games = self.play("games", self.options.bot)
        first = self.petri("review", *games)["kinds"][0]["kind"]
        kinds = self.petri("review", *games, "--worth", f"--pairs={self.options.worth_pairs}",
                           f"--seed={self.options.seed}")["kinds"]
        for kind in (kind for kind in kinds if "elo" in kind):
            print(f"{kind['kind']}: {kind['elo']:+.0f} ± {kind['elo_error']:.0f}"
                  f"{', first by default' if kind['kind'] == first else ''}")

    def suite(self):
        suite = self.folder / "suite"
        self.petri("review", *self.play("games", self.options.bot), "--save-scenarios", suite)
        for title in ("first", "again"):
            with timed(f"{title}, {len(list(suite.iterdir()))} scenarios"):
                self.petri("scenario", suite, "--bot=dijkstra", *LOOSE_CLOCK)

    def faults(self):
        strategy, *arguments = shlex.split(self.options.bot)
        sound = [str(Path(self.options.petri).with_name("petri-bot")), "--strategy", strategy, *arguments]
        print("| fault | won-drawn-lost | its kind | its place | the first kinds |\n|---|---|---|---|---|")
        for fault in self.options.fault or KINDS:
            review = self.petri("review", *self.play(fault, shlex.join([sys.executable, str(PLANTER), fault, *sound])))
            names = [kind["kind"] for kind in review["kinds"]]
            shares = ", ".join(f"{kind['kind']} {kind['share']:.0%}" for kind in review["kinds"][:3])
            tally = "{wins}-{draws}-{losses}".format(**review["opponents"][0])
            place = names.index(KINDS[fault]) + 1 if KINDS[fault] in names else "none"
            print(f"| {fault} | {tally} | {KINDS[fault]} | {place} | {shares} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=("speed", "advice", "worth", "suite", "faults"))
    parser.add_argument("--bot", default="search --level 8", help="to review; for faults, a built-in")
    parser.add_argument("--opponent", default="search --level 7")
    parser.add_argument("--judge", default="search --evals 100", help="plays on from the mistakes, in both seats")
    parser.add_argument("--fault", action="append", choices=KINDS, help="default: each")
    parser.add_argument("--pairs", type=int, default=20)
    parser.add_argument("--worth-pairs", type=int, default=25)
    parser.add_argument("--mistakes", type=int, default=200)
    parser.add_argument("--seed", type=int, default=17)
    parser.add_argument("--out", type=Path, help="keep the games and their analysis here")
    parser.add_argument("--petri", default=ROOT / "build/bin/petri")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        getattr(Bench(options, options.out or Path(scratch)), options.measure)()


if __name__ == "__main__":
    main()
