#!/usr/bin/env python3
"""Builds the fuzzer with Clang and runs its targets under the sanitizers.

Each run adds to the last. In the build folder, corpus/ grows, findings/ gets any input that fails, and tally.json
counts each target's CPU seconds and executions.
It needs clang-19 and libclang-rt-19-dev, and scripts/build.sh to have been run.
"""
import argparse
import json
import os
import re
import resource
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/end_to_end"))
from harness import FIXTURES, PETRI  # noqa: E402
from test_replay_codingame import site_replay  # noqa: E402

PUZZLES = ("immune", "lobby", "octopus", "blizzard")


def files(folder, pattern):
    return [path.read_bytes() for path in sorted(folder.glob(pattern)) if path.stat().st_size < 20_000]


def seeds():
    log = FIXTURES / "match-log-v1.json"
    short_game = subprocess.check_output([PETRI, "match", "dijkstra", "random", "--league=3", "--seed=1", "--turn-ms=0",
                                          "--log=-"], text=True)
    return {
        "command": [b"GROW 1 2 3 TENTACLE E hello", b"SPORE 1 -2 3", b"WAIT"],
        "turn-input": [subprocess.check_output([PETRI, "replay", log, "--input=0", "--turn=3"])],
        "query": [subprocess.check_output([PETRI, "replay", log, "--input=0", "--turn=1"])
                  + b"turn 7\nmove GROW 1 2 2 BASIC; WAIT\nreply WAIT\n"],
        "map": files(ROOT, "maps/cellularena/*.txt") + files(FIXTURES, "map-v*"),
        "log": files(FIXTURES, "*log*.json"),
        "codingame": [json.dumps(site_replay(json.loads(short_game))).encode()],
        "results": [b"".join(reversed(files(FIXTURES, "tournament-v1/*")))],
        "scenario": files(ROOT, "maps/**/*.json"),
        "parameters": files(FIXTURES, "parameters-v*"),
        "trials": [b"".join((FIXTURES / "tuning-v2" / name).read_bytes() for name in ("tuning.json", "trials.tsv"))],
        "self-play": files(FIXTURES, "self-play-v*"),
        "weights": [path.read_bytes() for path in sorted(FIXTURES.glob("weights-v*"))],
        **{puzzle: files(FIXTURES, f"puzzles/{puzzle}/*") for puzzle in PUZZLES},
    }


def cpu_seconds_of_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


class Campaign:
    def __init__(self, folder):
        self.folder = folder
        self.tally_file = folder / "tally.json"
        self.tally = json.loads(self.tally_file.read_text()) if self.tally_file.exists() else {}
        (folder / "findings").mkdir(exist_ok=True)

    def spent_on(self, target):
        return self.tally.setdefault(target, {"seconds": 0, "executions": 0})

    def sow(self, target, inputs):
        corpus = self.folder / "corpus" / target
        corpus.mkdir(parents=True, exist_ok=True)
        for number, content in enumerate(inputs):
            (corpus / f"seed-{number}").write_bytes(content)

    def is_clean(self, target, seconds):
        # Most targets write their input to a file, and would spend their time waiting for a disk.
        environment = {**os.environ, "PETRI_FUZZ_TARGET": target, "TMPDIR": "/dev/shm"}
        before = cpu_seconds_of_children()
        run = subprocess.run([self.folder / "tests/fuzzer", self.folder / "corpus" / target, "-timeout=120",
                              f"-max_total_time={seconds}", "-print_final_stats=1",
                              f"-artifact_prefix={self.folder}/findings/{target}-"], stderr=subprocess.PIPE, text=True,
                             errors="replace", env=environment)
        spent = self.spent_on(target)
        spent["seconds"] += round(cpu_seconds_of_children() - before)
        spent["executions"] += sum(map(int, re.findall(r"number_of_executed_units: (\d+)", run.stderr)))
        self.tally_file.write_text(json.dumps(self.tally, indent=2) + "\n")
        print(f"{target}: {spent['seconds']} s and {spent['executions']} executions in all", flush=True)
        if run.returncode:
            print(run.stderr[-6000:], flush=True)
        return run.returncode == 0

    def is_clean_until(self, targets, total):
        """Goes round the targets a minute at a time, so that stopping it loses little and leaves them level."""
        left = list(targets)
        while self.spent_on(target := min(left, key=lambda name: self.spent_on(name)["seconds"]))["seconds"] < total:
            if not self.is_clean(target, min(60, total - self.spent_on(target)["seconds"])):
                left.remove(target)
            if not left:
                break
        return left == list(targets)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help="by default, all")
    parser.add_argument("--seconds", type=int, default=600, help="for each target")
    parser.add_argument("--until", type=int, metavar="SECONDS", help="instead, bring each target's tally up to this")
    parser.add_argument("--folder", type=Path, default=ROOT / "build/fuzz", help="the build folder")
    parser.add_argument("--no-build", action="store_true", help="run the fuzzer that is there")
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    if not arguments.no_build:
        subprocess.run(["cmake", "--preset=fuzz", "-B", folder, "--log-level=WARNING"], cwd=ROOT, check=True)
        subprocess.run(["cmake", "--build", folder, "--target=fuzzer"], check=True)
    campaign = Campaign(folder)
    inputs = seeds()
    targets = arguments.targets or list(inputs)
    for name in targets:
        campaign.sow(name, inputs[name])
    if arguments.until:
        sys.exit(not campaign.is_clean_until(targets, arguments.until))
    sys.exit(not all([campaign.is_clean(name, arguments.seconds) for name in targets]))
