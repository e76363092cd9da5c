"""python3 -m amalgamation FILE: prunes a joined copy of Petri's bot in place, for the C++ bundler.

Each line of the result is the number that it had, a blank, its code and a NUL.
"""
import sys
from pathlib import Path

from .submission import pruned_lines, without_unsubmitted

file = Path(sys.argv[1])
lines = pruned_lines(without_unsubmitted(file.read_text(encoding="utf-8")))
file.write_text("".join(f"{line.number} {line.code}\0" for line in lines), encoding="utf-8")
