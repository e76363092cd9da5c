"""man_page.py PAGE BIN [EMULATOR...]: writes the man page from the programs' own --help, so that it stays true."""
import re
import subprocess
import sys
from pathlib import Path
from typing import Iterator

HEAD = """\
.TH PETRI 1 "" "{version}"
.SH NAME
petri, petri-bot \\- a referee, tools and a bot for CodinGame's Cellularena
.SH DESCRIPTION
.B petri
plays bots against each other under the exact rules of the Winter Challenge 2024, tells which is stronger, and
replays games. A BOT is one of the strategies of petri-bot, the main file of a project, or a command line.
"""
TAIL = """\
.SH EXIT STATUS
0, the command did its job, even if a bot lost or crashed; 1, a check failed; 2, bad usage or input; 130, interrupted.
.SH FILES
Under the installation's prefix, share/petri/maps holds boards and scenarios, and share/doc/petri the manual.
Bots given as source are built in ~/.cache/petri, which is safe to delete.
"""


def section(title: str, text: str) -> str:
    lines = ("\\&" + line.replace("\\", "\\e").replace("-", "\\-") for line in text.rstrip().splitlines())
    return "\n".join([f".SH {title.upper()}", ".nf", *lines, ".fi", ""])


def main(page: str, folder: str, *emulator: str) -> None:
    def output(program: str, *arguments: str) -> str:
        return subprocess.check_output([*emulator, Path(folder, program), *arguments], text=True)

    def sections_under(*words: str) -> Iterator[str]:
        text = output("petri", *words, "--help")
        if words:
            yield section(" ".join(["petri", *words]), text)
        for name in re.findall(r"^  (\w+)", text.partition("Subcommands:")[2].partition("\n\n")[0], re.MULTILINE):
            yield from sections_under(*words, name)

    sections = sections_under()
    head = HEAD.format(version=output("petri", "--version").strip())
    Path(page).write_text("".join([head, *sections, section("petri-bot", output("petri-bot", "--help")), TAIL]))


if __name__ == "__main__":
    main(*sys.argv[1:])
