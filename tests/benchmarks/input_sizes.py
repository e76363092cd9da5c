#!/usr/bin/env python3
"""The CPU time and peak memory that each kind of file takes at its usual size, and at ten times that.

It needs GNU time. The puzzles have a benchmark of their own, and a map cannot be ten times the usual size.
"""
import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "end_to_end"))
from harness import PETRI  # noqa: E402
from test_replay_codingame import site_replay  # noqa: E402

BOT = "sh -c 'exec yes WAIT'"
NO_CLOCK = ("--turn-ms=0", "--first-turn-ms=0")


def petri(*arguments):
    return subprocess.check_output([PETRI, "-q", *arguments], text=True)


def written(name, content):
    Path(name).write_text(content if isinstance(content, str) else json.dumps(content))
    return name


def talkative_log(times):
    log = json.loads(petri("match", "wait", "wait", "--seed=4", "--log=-", *NO_CLOCK))
    for turn in log["turns"]:
        for player in turn["players"]:
            player["stderr"] = "@mark 1 1 here\nand some thoughts about this turn\n" * 20 * times
    return log


def match_log(times):
    return "replay", "--html=page.html", written("log.json", talkative_log(times))


def replay_from_codingame(times):
    replay = site_replay(talkative_log(1))
    for frame in replay["frames"]:
        frame["stderr"] = "some thoughts about this turn\n" * 30 * times
    return "replay", "--html=page.html", written("site.json", replay)


def tournament_folder(times):
    petri("tournament", "true", "true", f"--pairs={500 * times}", "--logs=none", "--out=out", *NO_CLOCK)
    return "report", "--html=page.html", "out"


def scenario(times):
    turns = range(1, 10 * times + 1)
    return "scenario", written("scenario.json", {
        "format": "petri-scenario", "version": 1, "arena": "cellularena", "input": petri("map", "--seed=4"),
        "options": {"turns": len(turns)}, "expect": [{"step": turn, "lead": 0} for turn in turns],
        "script": [{"step": turn, "do": "play", "seat": 0, "commands": ["WAIT"]} for turn in turns]})


def parameters(times):
    ranges = [{"name": f"p{number}", "start": 1, "min": 0, "max": 2} for number in range(10 * times)]
    file = written("parameters.json", {"format": "petri-parameters", "version": 1, "parameters": ranges})
    return "tune", "--pairs=1", "--check-pairs=0", *NO_CLOCK, BOT, file


def cost_of(arguments):
    """The least of five runs. GNU time is small, so the peak is petri's and not this script's."""
    times = []
    for _ in range(5):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run(["time", "-o", "cost", "-f", "%M", PETRI, "-q", *arguments], stdout=subprocess.DEVNULL,
                       check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    file = Path(arguments[-1])
    size = (file / "tournament.db" if file.is_dir() else file).stat().st_size
    return f"{size / 1000:.1f} kB: {min(times) * 1000:.0f} ms, {int(Path('cost').read_text()) / 1024:.0f} MB"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for kind in (match_log, replay_from_codingame, tournament_folder, scenario, parameters):
            print(f"{kind.__name__:24}", *(f"{cost_of(kind(times)):32}" for times in (1, 10)), flush=True)
