#!/usr/bin/env python3
"""Builds the fuzzer with Clang and runs its targets under the sanitizers.

The corpus grows in build/fuzz/corpus/, and a finding is saved in build/fuzz/findings/.
It needs clang-19 and libclang-rt-19-dev, and scripts/build.sh to have been run.
"""
import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/end_to_end"))
from harness import FIXTURES, PETRI  # noqa: E402
from test_replay_codingame import site_replay  # noqa: E402

BUILD = ROOT / "build/fuzz"
PUZZLES = ("immune", "lobby", "octopus", "blizzard")


def files(folder, pattern):
    return [path.read_bytes() for path in sorted(folder.glob(pattern)) if path.stat().st_size < 20_000]


def seeds():
    log = FIXTURES / "match-log-v1.json"
    packed = "".join(re.findall('u"(.*)"', (ROOT / "bot/evaluation/packed_weights.h").read_text()))
    short_game = subprocess.check_output([PETRI, "match", "random", "dijkstra", "--league=4", "--log=-", "--json"])
    return {
        "command": [b"GROW 1 2 3 TENTACLE E hello", b"SPORE 1 -2 3", b"WAIT"],
        "turn-input": [subprocess.check_output([PETRI, "replay", log, "--input=0", "--turn=3"])],
        "map": files(ROOT, "maps/cellularena/*.txt") + files(FIXTURES, "map-v*"),
        "log": files(FIXTURES, "*log*.json"),
        "codingame": [json.dumps(site_replay(json.JSONDecoder().raw_decode(short_game.decode())[0])).encode()],
        "results": [b"".join(reversed(files(FIXTURES, "tournament-v1/*")))],
        "scenario": files(ROOT, "maps/**/*.json"),
        "parameters": files(FIXTURES, "parameters-v*"),
        "weights": [packed.encode("utf-16-le")],
        **{puzzle: files(FIXTURES, f"puzzles/{puzzle}/*") for puzzle in PUZZLES},
    }


def is_clean(target, inputs, seconds):
    corpus = BUILD / "corpus" / target
    corpus.mkdir(parents=True, exist_ok=True)
    for number, content in enumerate(inputs):
        (corpus / f"seed-{number}").write_bytes(content)
    run = subprocess.run([BUILD / "tests/fuzzer", corpus, f"-max_total_time={seconds}", "-timeout=120",
                          f"-artifact_prefix={BUILD}/findings/{target}-"], stderr=subprocess.PIPE, text=True,
                         errors="replace", env={**os.environ, "PETRI_FUZZ_TARGET": target})
    print(f"{target}:", run.stderr[-6000:] if run.returncode else run.stderr.splitlines()[-1], flush=True)
    return run.returncode == 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help="by default, all")
    parser.add_argument("--seconds", type=int, default=600, help="for each target")
    arguments = parser.parse_args()
    subprocess.run(["cmake", "--preset=fuzz", "--log-level=WARNING"], cwd=ROOT, check=True)
    subprocess.run(["cmake", "--build", BUILD, "--target=fuzzer"], check=True)
    (BUILD / "findings").mkdir(exist_ok=True)
    inputs = seeds()
    sys.exit(not all([is_clean(target, inputs[target], arguments.seconds) for target in arguments.targets or inputs]))
