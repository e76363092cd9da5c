#!/usr/bin/env python3
"""Cellularena's official referee under --game: agreement with ours, speed beside cg-brutaltester, and memory."""
import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PETRI = Path(os.environ.get("PETRI_BUILD", Path(__file__).resolve().parents[2] / "build")).resolve() / "bin/petri"
# It plays as `random` does, but now and then sends a command that is refused, and in some games ends by a forfeit.
UNRULY = """
import random, subprocess, sys, time
bot = subprocess.Popen([sys.argv[1], "--strategy=random"], stdin=-1, stdout=-1, text=True)
lines = [input()]
while True:
    lines.append(input())
    lines += [input() for _ in range(int(lines[-1]) + 3)]
    dice = random.Random("".join(lines))
    print(*lines, sep="\\n", file=bot.stdin, flush=True)
    for _ in range(int(lines[-1])):
        answer, roll = bot.stdout.readline().strip(), dice.random()
        time.sleep(100 if roll < 0.004 else 0)
        bad = dice.choice(["GROW 999 1 1 BASIC", "SPORE 1 0 0", "GROW 1 -1 50 TENTACLE N", "grow 2 3 3 root", "WAIT a"])
        print("nonsense" if roll < 0.008 else bad if roll < 0.15 else answer, flush=True)
    lines = []
"""


def petri(*arguments):
    return subprocess.check_output([PETRI, *map(str, arguments), "-q"], text=True)


def agreement(game, folder):
    (folder / "unruly.py").write_text(UNRULY)
    unruly = shlex.join([sys.executable, "-SE", str(folder / "unruly.py"), str(PETRI.with_name("petri-bot"))])
    same, statuses = 0, []
    for league, pairs in ((1, 10), (2, 10), (3, 10), (4, 10), (5, 60)):
        for name, flags in (("ours", ()), ("theirs", ("--game", game))):
            petri("tournament", "dijkstra", unruly, f"--league={league}", f"--pairs={pairs}", "--turn-ms=300",
                  "--logs=all", "--out", folder / f"{name}{league}", *flags)
        for ours in sorted(folder.glob(f"ours{league}/logs/*")):
            seen = []
            for log in (ours, folder / f"theirs{league}/logs" / ours.name):
                result = json.loads(petri("replay", log, "--json"))
                seen.append((result["scores"], [player["status"] for player in result["players"]],
                             [petri("replay", log, f"--input={seat}") for seat in (0, 1)]))
            same += seen[0] == seen[1]
            statuses += seen[0][1]
    print(f"the same bytes, scores and statuses in {same} of {len(statuses) // 2} games, with "
          f"{statuses.count('timeout')} timeouts and {statuses.count('invalid')} invalid commands")


def speed(game, brutaltester, games):
    bots = [f"{PETRI.with_name('petri-bot')} --strategy {name}" for name in ("dijkstra", "random")]
    petri("game", game)
    for _ in range(3):
        start = time.perf_counter()
        told = subprocess.check_output([*shlex.split(brutaltester), "-p1", bots[0], "-p2", bots[1], "-t", "2",
                                        "-n", "10", "-s"], stderr=subprocess.STDOUT, text=True)
        assert "Error during" not in told and "Problem with" not in told, told
        theirs = 20 / (time.perf_counter() - start)
        start = time.perf_counter()
        petri("tournament", "dijkstra", "random", "--game", game, "--league=5", f"--pairs={games // 2}", "--jobs=2")
        ours = games / (time.perf_counter() - start)
        print(f"{ours:.1f} games a second, against cg-brutaltester's {theirs:.2f}: {ours / theirs:.1f} times")


def memory(game, games):
    def megabytes(pid):
        return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20

    run = subprocess.Popen([PETRI, "tournament", "dijkstra", "random", "--game", game, "--league=5", "--turn-ms=0",
                            f"--pairs={games // 2}", "--jobs=2", "-q"], stdout=subprocess.DEVNULL)
    samples = []
    while run.poll() is None:
        try:
            jvms = subprocess.run(["pgrep", "-xP", str(run.pid), "java"], capture_output=True).stdout.split()
            samples.append((megabytes(run.pid), max(map(megabytes, map(int, jvms)), default=0)))
        except OSError:
            pass
        time.sleep(1)
    for name, column in zip(("petri", "a JVM"), zip(*samples)):
        fifths = [max(column[len(column) * i // 5:len(column) * (i + 1) // 5]) for i in range(5)]
        print(f"{name}, the most in each fifth of {games} games:", *(f"{most:.0f}" for most in fifths), "MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("agreement", "speed", "memory"))
    parser.add_argument("game", help="the official referee, as --game takes it")
    parser.add_argument("--brutaltester", help="its command, with -r and the same referee in league 5")
    parser.add_argument("--games", type=int, help="for speed (1000) or memory (5000)")
    given = parser.parse_args()
    if given.what == "agreement":
        with tempfile.TemporaryDirectory() as scratch:
            agreement(given.game, Path(scratch))
    elif given.what == "speed":
        speed(given.game, given.brutaltester, given.games or 1000)
    else:
        memory(given.game, given.games or 5000)
