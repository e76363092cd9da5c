"""Petri's own bot as one file. The bundler of referee/bots/cpp joins and squeezes it; the pruning between is here."""
import os
import subprocess
import tempfile
from pathlib import Path

from .lexer import logical_lines
from .pruning import pruned

ROOT = Path(__file__).resolve().parents[2]
CHARACTER_LIMIT = 100_000
AS_PETRI_BOT_IS_BUILT = '#pragma GCC optimize("fp-contract=off,no-math-errno")'
MAIN = """\
#include "bot/runner/submission.h"
#include "bot/strategy/NAME.h"

int main(int argc, char** argv) { return petri::run_submission(argc, argv, petri::make_NAME); }
"""


class BundleError(Exception):
    pass


def characters_in(text: str) -> int:
    """As CodinGame counts them: in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def program(name: str) -> list[str]:
    """The command for one of the build's programs, which is built if it is not there."""
    path = Path(os.environ.get("PETRI_BUILD", ROOT / "build"), "bin", name)
    if not path.exists() and ("PETRI_BUILD" in os.environ or subprocess.call([ROOT / "scripts/build.sh", name]) != 0):
        raise BundleError(f"{path} has not been built")
    return [*os.environ.get("PETRI_EMULATOR", "").split(), str(path)]


def bundler(*arguments: str, text: str = "") -> str:
    run = subprocess.run([*program("petri-bundle"), *arguments], input=text, capture_output=True, encoding="utf-8")
    if run.returncode != 0:
        raise BundleError(run.stderr.strip())
    return run.stdout


def as_written(strategy: str) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        main = Path(scratch, "main.cpp")
        main.write_text(MAIN.replace("NAME", strategy))
        return bundler("join", str(main), str(ROOT)).replace("\n", f"\n{AS_PETRI_BOT_IS_BUILT}\n", 1)


def tightest(text: str) -> str:
    lines = list(logical_lines(text))
    start = next(index for index, line in enumerate(lines) if line.text.startswith("// ----"))
    return bundler("squeeze", text="\n".join(line.code for line in lines[:start] + pruned(lines[start:])))


def submission_text(strategy: str) -> str:
    """Keeps the comments if they fit. It never renames anything."""
    text = as_written(strategy)
    if characters_in(text) > CHARACTER_LIMIT:
        text = tightest(text)
    if characters_in(text) > CHARACTER_LIMIT:
        raise BundleError(f"the submission has {characters_in(text):,} characters even without comments and spare "
                          f"blanks; CodinGame's limit is {CHARACTER_LIMIT:,}")
    return text
