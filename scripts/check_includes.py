"""check_includes.py FILE...: checks that includes point one way, down the rows drawn in docs/architecture.md."""
import re
import sys
from pathlib import Path
from typing import Iterator

GAME = "games/cellularena"
# A folder may include itself and the rows below it, within its own program. So `bots` and `runs` know no game.
REFEREE = ["training", "cli", "server", "view", "games", f"{GAME}/review", f"{GAME}/wood {GAME}/play scenario",
           f"{GAME}/analysis", f"{GAME}/match", f"{GAME}/replay", f"{GAME}/rules puzzles", f"{GAME}/log",
           "games/sdk games/command", "games/transcript", "runs/tuning",
           "runs/tournament runs/league", "runs/store", "runs", "bots", "process statistics", "record", "support"]
BOT = ["main.cpp starters", "runner", "workbench", "strategy simulator", "search", "evaluation", "model"]
ROWS = {f"{top}/{folder}": height
        for top, rows in (("referee", REFEREE), ("bot", BOT), ("shared", ["protocol", "game"]))
        for height, row in enumerate(reversed(rows)) for folder in row.split()}
INCLUDES_THE_BOT = "referee/training"
KNOW_NO_GAME = ("referee/bots", "referee/runs")


def folder_of(path: str) -> str:
    """The deepest that has a row."""
    nearest_first = [str(folder) for folder in (Path(path), *Path(path).parents)]
    return next((folder for folder in nearest_first if folder in ROWS), "/".join(Path(path).parts[:2]))


def may_include(source: str, target: str) -> bool:
    source_top, target_top = source.split("/")[0], target.split("/")[0]
    if source_top == target_top:
        return source == target or ROWS[source] > ROWS[target]
    if target_top == "shared":  # which is Cellularena's vocabulary
        return not source.startswith(KNOW_NO_GAME)
    return source == INCLUDES_THE_BOT and target_top == "bot"


def faults_in(path: str) -> Iterator[str]:
    source = folder_of(path)
    if source not in ROWS:
        yield f"{path}: {source} has no row in {Path(__file__).name}"
        return
    is_submitted = not source.startswith("referee/")
    for bracket, name in re.findall(r'^#include (["<])(.*?)[">]', Path(path).read_text(), re.MULTILINE):
        target = folder_of(name)
        if bracket == "<":
            if is_submitted and "." in name and name != "immintrin.h":
                yield f"{path}: <{name}> is not in the standard library"
        elif not name.startswith("generated/") and not (target in ROWS and may_include(source, target)):
            yield f"{path}: {source} may not include {name}"


def main(paths: list[str]) -> int:
    faults = [fault for path in paths if path.startswith(("bot/", "referee/", "shared/")) for fault in faults_in(path)]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
