#!/usr/bin/env python3
"""Measures the referee and the tournament, beside the official tools if their command lines are given.

    tests/benchmarks/referee_speed.py [--official 'java -jar referee.jar'] [--brutaltester 'java -jar brutal.jar']

It needs a build with -DPETRI_BENCHMARKS=ON.
"""
import argparse
import shlex
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

BIN = Path(__file__).resolve().parents[2] / "build/bin"
PETRI = str(BIN / "petri")
WAIT = f"{BIN / 'petri-bot'} --strategy wait"


def seconds(*command):
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)  # with a timeout it would poll, and be late
    return time.perf_counter() - start


def megabytes(*command):
    """GNU time is small; a child of Python would start at Python's own size."""
    run = subprocess.run(["time", "-f", "%M", *command], check=True, capture_output=True, text=True)
    return int(run.stderr.split()[-1]) / 1024


def pipes_alone(seed):
    """The command that trades the bytes of that seed's game with two bots, and does nothing else."""
    log = subprocess.check_output([PETRI, "match", "wait", "wait", f"--seed={seed}", "--log=-"])
    first = subprocess.check_output([PETRI, "replay", "-", "--input=0", "--turn=1"], input=log)
    return BIN / "pipes_alone", BIN / "petri-bot", first, first.partition(b"\n")[2]


def one_game(official):
    ours, pipes, theirs = [], [], []
    for seed in range(1, 11):
        bare = pipes_alone(seed)
        for _ in range(30):
            ours.append(seconds(PETRI, "match", "wait", "wait", f"--seed={seed}", "--json"))
            pipes.append(seconds(*bare))
        if official:
            theirs.append(seconds(*shlex.split(official), "-p1", WAIT, "-p2", WAIT, "-d", f"seed={seed}"))
    median = statistics.median(ours)
    print(f"a 100-turn game: {1000 * median:.1f} ms, {megabytes(PETRI, 'match', 'wait', 'wait'):.1f} MB")
    print(f"  {median / statistics.median(pipes):.2f} times the pipes alone")
    if official:
        print(f"  official: {1000 * statistics.median(theirs):.0f} ms, {statistics.median(theirs) / median:.0f} times")


def games_a_second(bot, pairs, jobs):
    return 2 * pairs / seconds(PETRI, "tournament", bot, bot, f"--pairs={pairs}", f"--jobs={jobs}", "--turn-ms=0", "-q")


def tournaments(official, brutaltester):
    ours = games_a_second("wait", 1000, 2)
    print(f"instant bots, two jobs: {ours:.0f} games a second")
    if official and brutaltester:
        theirs = 20 / seconds(*shlex.split(brutaltester), "-r", official, "-p1", WAIT, "-p2", WAIT, "-t2", "-n20")
        print(f"  cg-brutaltester with the official referee: {theirs:.2f}, 1 in {ours / theirs:.0f}")
    one, two = (games_a_second("search --evals 200", 20, jobs) for jobs in (1, 2))
    print(f"bots that think: two jobs give {two / one:.2f} times one")


def long_run(games):
    with tempfile.TemporaryDirectory() as folder:
        for pairs in (games // 200, games // 2):
            memory = megabytes("prlimit", "--nofile=100", PETRI, "tournament", "echo bye", "echo bye",
                               f"--pairs={pairs}", f"--out={folder}/{pairs}", "--logs=none", "-q")
            print(f"{2 * pairs} one-turn games with at most 100 open files: {memory:.1f} MB")
        print(f"  report reads them in {seconds(PETRI, 'report', f'{folder}/{games // 2}'):.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--official", help="a referee that takes -p1, -p2 and -d seed=N, with its stderr discarded, "
                                           "since cg-brutaltester hangs on it")
    parser.add_argument("--brutaltester")
    parser.add_argument("--games", type=int, default=100_000, help="of the long run; 0 leaves it out")
    arguments = parser.parse_args()
    one_game(arguments.official)
    tournaments(arguments.official, arguments.brutaltester)
    if arguments.games:
        long_run(arguments.games)
