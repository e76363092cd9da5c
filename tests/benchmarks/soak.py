#!/usr/bin/env python3
"""A long tournament of good bots and bots that crash, hang and flood. Checks every verdict, and what is left behind.

    tests/benchmarks/soak.py [GAMES]        PETRI_BUILD=build/threads runs it under ThreadSanitizer
"""
import csv
import itertools
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PETRI = Path(os.environ.get("PETRI_BUILD", Path(__file__).resolve().parents[2] / "build")).resolve() / "bin/petri"
# Each bot, and the turn and status with which it must fail if the game lasts that long.
BOTS = [
    ("dijkstra", 101, "ok"),
    ("random", 101, "ok"),
    ("sh -c 'echo WAIT; kill -KILL $$'", 2, "crash"),
    ("sh -c 'echo WAIT; echo nonsense; exec sleep 1000'", 2, "invalid"),
    ("sh -c 'trap \"\" TERM; setsid sleep 1000 & echo WAIT; sleep 1000'", 2, "timeout"),
    ("sh -c 'echo WAIT; exec cat /dev/zero'", 2, "timeout"),
    ("sh -c 'head -c 1000000 /dev/zero >&2; exec yes WAIT'", 101, "ok"),
]


def resident_megabytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20


def processes_marked(mark):
    for environment in Path("/proc").glob("[0-9]*/environ"):
        try:
            if mark.encode() in environment.read_bytes():
                yield environment.parent.name
        except OSError:
            pass


def is_right(game):
    pairings = list(itertools.combinations(BOTS, 2))
    pair, leg = divmod(int(game["game"]), 2)
    expected = pairings[pair % len(pairings)][::1 - 2 * leg]
    turns = int(game["turns"])
    return all(turns <= turn and game[f"status{seat}"] == (status if turns == turn else "ok")
               for seat, (_, turn, status) in enumerate(expected))


def main(games):
    pairs = -(-games // (len(BOTS) * (len(BOTS) - 1)))
    with tempfile.TemporaryDirectory() as out, tempfile.TemporaryDirectory() as scratch:
        petri = subprocess.Popen([PETRI, "tournament", *(bot for bot, _, _ in BOTS), f"--pairs={pairs}", "--league=2",
                                  "--jobs=8", "--turn-ms=250", "--first-turn-ms=5000", "--logs=none", "--out", out],
                                 env={**os.environ, "TMPDIR": scratch}, stdout=subprocess.DEVNULL)
        memory = []
        while petri.poll() is None:
            memory.append(resident_megabytes(petri.pid))
            time.sleep(0.5)
        rows = subprocess.check_output([PETRI, "report", out, "--csv=-"], text=True)
        played = list(csv.DictReader(rows.splitlines()))
        wrong = [game for game in played if not is_right(game)]
        left = [*processes_marked(scratch), *os.listdir(scratch)]
    half = len(memory) // 2
    print(f"{len(played)} games, {len(wrong)} wrong verdicts, {len(left)} processes or files left behind; memory at "
          f"most {max(memory[:half]):.1f} MB in the first half and {max(memory[half:]):.1f} MB in the second")
    print(*wrong[:5], *left[:5], sep="\n", end="")
    return bool(petri.returncode or wrong or left)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 20_000))
