#!/usr/bin/env python3
"""Writes the one file to paste into CodinGame: Petri's bot, or your own.

Examples:
  scripts/amalgamate.py --strategy dijkstra -o submission.cpp
  scripts/amalgamate.py mybot/main.cpp -I mybot/include -o submission.cpp
"""
import argparse
import os
import re
import shutil
import sys
from pathlib import Path

from amalgamation.submission import CHARACTER_LIMIT, ROOT, BundleError, characters_in, program, submission_text

STRATEGIES = re.findall(r"^[a-z]\w*", (ROOT / "bot/strategies.txt").read_text(), re.MULTILINE)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sources", nargs="*", type=Path, metavar="MAIN.cpp",
                        help="your bot's main file; the sources that it needs come with it")
    parser.add_argument("--strategy", choices=STRATEGIES, help=f"which of Petri's bots (default: {STRATEGIES[0]})")
    parser.add_argument("-o", "--output", default="-", metavar="FILE", help="where to write it (default: stdout)")
    parser.add_argument("-I", dest="folders", action="append", default=[], type=Path, metavar="DIR",
                        help="a folder to look for headers in")
    arguments = parser.parse_intermixed_args()
    if arguments.sources and arguments.strategy:
        parser.error("give --strategy or a MAIN.cpp, not both")
    return arguments


def write_whole(path: Path, data: bytes) -> None:
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data)
        if path.exists():
            path.open("ab").close()  # fails if it is read-only, which would not stop the rename
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def amalgamate(arguments: argparse.Namespace) -> None:
    if arguments.sources:
        folders = [word for folder in arguments.folders for word in ("-I", str(folder))]
        command = [*program("petri"), "submission", *folders, "-o", arguments.output, "--"]
        os.execvp(command[0], [*command, *arguments.sources])
    output = Path(arguments.output).resolve()
    if output.exists() and any(output.is_relative_to(ROOT / folder) for folder in ("bot", "shared")):
        raise BundleError(f"{arguments.output} is one of the bot's own files; choose another name")
    text = submission_text(arguments.strategy or STRATEGIES[0])
    try:
        if arguments.output == "-":
            with open(sys.stdout.fileno(), "wb", closefd=False) as stdout:
                stdout.write(text.encode())
        else:
            write_whole(Path(arguments.output), text.encode())
            print(f"{arguments.output}: {characters_in(text):,} of {CHARACTER_LIMIT:,} characters", file=sys.stderr)
    except OSError as error:
        raise BundleError(f"cannot write {arguments.output}: {error.strerror}") from error


def main() -> int:
    try:
        amalgamate(parse_arguments())
    except (BundleError, OSError) as error:
        print(f"amalgamate.py: error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
