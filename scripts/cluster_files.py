"""cluster_files.py PETRI FOLDER ARGUMENT...: copies into FOLDER the files that a run's arguments name, and prints the
arguments as a shell must give them there."""
import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

SYSTEM_FOLDERS = ("/bin/", "/dev/", "/etc/", "/lib/", "/proc/", "/sbin/", "/sys/", "/usr/")


def is_below_here(path: str) -> bool:
    return not os.path.isabs(path) and ".." not in Path(path).parts and Path(path) != Path()


def sent(path: str, folder: Path, elsewhere: str) -> str:
    """A path below here keeps its name, so that a bot's files still find each other."""
    name = path if is_below_here(path) else f"{elsewhere}/{Path(path).name}"
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    if os.path.isdir(path):
        shutil.copytree(path, folder / name, dirs_exist_ok=True)
    elif not (folder / name).exists():
        shutil.copy2(path, folder / name)
    return name


def is_to_be_sent(path: str, is_program: bool, folder: Path) -> bool:
    if os.path.isdir(path):
        return not is_program and is_below_here(path) and Path(path).resolve() not in folder.resolve().parents
    # A host has its own interpreters, which would not run without their libraries.
    is_tool = os.path.isabs(path) and shutil.which(Path(path).name) == path
    return os.path.isfile(path) and not path.startswith(SYSTEM_FOLDERS) and not is_tool


def argument_there(argument: str, folder: Path, elsewhere: str) -> str:
    if os.path.isfile(argument):
        return sent(argument, folder, elsewhere)
    is_flag = argument.startswith("-")
    words = [argument] if is_flag else shlex.split(argument)
    there = []
    for index, word in enumerate(words):
        # A path may also follow --flag=, or be one of a class path.
        parts = [word] if os.path.exists(word) else re.split("([=:])", word)
        there.append("".join(sent(part, folder, f"{elsewhere}/{index}-{number}")
                             if is_to_be_sent(part, index == 0, folder) else part for number, part in enumerate(parts)))
    return argument if there == words else there[0] if is_flag else shlex.join(there)


def with_game_built(petri: str, arguments: list[str]) -> list[str]:
    """A game goes as the jar that Petri has made of it, so that the hosts need no Maven and play the same build."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    for flag in ("--game", "--league", "--players"):
        parser.add_argument(flag)
    given, rest = parser.parse_known_args(arguments)
    if given.game is None:
        return arguments
    game = json.loads(subprocess.check_output([petri, "game", "--json", "--", given.game]))
    return [*rest, "--game", game["jar"], f"--league={given.league or game.get('league', 1)}",
            f"--players={given.players or max(2, game.get('min_players', 2))}"]


def main(petri: str, folder: str, *arguments: str) -> int:
    try:
        print(shlex.join(argument_there(argument, Path(folder), f"bot-{index}")
                         for index, argument in enumerate(with_game_built(petri, list(arguments)))))
    except subprocess.CalledProcessError:
        return 2
    except (OSError, ValueError) as error:
        print(f"cluster.sh: error: cannot send a bot: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
