#!/usr/bin/env python3
"""Times `league show` on 200 versions and a million generated games, and `league run` beside `tournament`."""
import os
import random
import sqlite3
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

PETRI = Path(os.environ.get("PETRI_BUILD", Path(__file__).resolve().parents[2] / "build")).resolve() / "bin/petri"
VERSIONS, PAIRS = 200, 500_000


def measure(*arguments):
    """Seconds and megabytes."""
    start = time.perf_counter()
    run = subprocess.run(["time", "-f", "%M", PETRI, *map(str, arguments), "-q"], check=True, capture_output=True)
    return time.perf_counter() - start, int(run.stderr.split()[-1]) / 1024


def generated_pairs():
    for pair in range(PAIRS):
        first, second = sorted(random.sample(range(VERSIONS), 2))
        wins = sum(random.random() < 1 / (1 + 10 ** ((second - first) * 4 / 400)) for _ in range(2))
        yield 100 + pair, first, second, pair, 2 * wins


def large_league(folder):
    measure("league", "add", "wait", "--dir", folder)
    measure("league", "run", "--games=2", "--dir", folder)
    with sqlite3.connect(f"{folder}/league.db") as store:
        for number in range(2, VERSIONS):
            store.execute("INSERT INTO versions SELECT ?1, 'v' || ?1, given, kind, ?1, build, added, folder, place, "
                          "arguments, own_file, file_name, program, code, origins, level, retired FROM versions "
                          "WHERE number = 1", [number])
        store.executemany("INSERT INTO pairs VALUES (NULL, ?, 1, ?, ?, ?, ?, 0, 0, 0, 0, 0, 0, 0, 0)",
                          generated_pairs())
        legs = "FROM pairs, (SELECT 0 AS leg UNION SELECT 1)"
        store.executescript(f"""
            INSERT INTO games SELECT 2 * pair + leg, 2 * pair + leg, 1, seed, 50, 'last-turn', 0, '', '' {legs}
            WHERE pair >= 100 ORDER BY 1;
            INSERT INTO seats SELECT 2 * pair + leg, (leg + side) % 2, iif(side, second, first),
                (half_points1 > 2 * leg) = side, 9, 'ok', '', 9, 9, 9, 0, 0, NULL
                {legs}, (SELECT 0 AS side UNION SELECT 1)
            WHERE pair >= 100 ORDER BY 1, 2;
            INSERT INTO attributes SELECT 2 * pair + leg, -1, name, 16 + 2 * (pair * 7919 % 5) {legs},
                (SELECT DISTINCT name FROM attributes) WHERE pair >= 100 ORDER BY 1, 3;""")
    store.close()
    for flags in ((), ("--json",), ("--where", "width >= 20"), ("--html", f"{folder}/page.html")):
        seconds, megabytes = sorted(measure("league", "show", "--dir", folder, *flags) for _ in range(3))[1]
        print(f"league show {' '.join(flags[:1])}: {seconds:.2f} s, {megabytes:.0f} MB")


def games_a_second(folder):
    """Of the same two bots, with the levels kept out."""
    measure("league", "add", "random", "--dir", folder)
    for level in (1, 2, 3):
        measure("league", "add", f"search --level {level}", f"--name={level}", "--dir", folder)
        measure("league", "retire", level, "--dir", folder)
    ratios = []
    for round_number in range(5):
        league, _ = measure("league", "run", "--games=400", "--turn-ms=0", "--dir", folder)
        tournament, _ = measure("tournament", "dijkstra", "random", "--pairs=200", "--turn-ms=0", "--logs=none",
                                "--out", f"{folder}/{round_number}")
        ratios.append(tournament / league)
    print(f"league run: {400 / league:.0f} games a second, {statistics.median(ratios):.2f} times a tournament's")


if __name__ == "__main__":
    for benchmark in (large_league, games_a_second):
        with tempfile.TemporaryDirectory() as scratch:
            benchmark(scratch)
