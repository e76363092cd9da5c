"""Petri's own bot as one file. The C++ bundler joins and squeezes it; the pruning between is here."""
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from .joining import with_bodies_joined
from .lexer import Line, logical_lines, made_line
from .pruning import pruned, resolved, without_unused
from .weights import FEWEST_CHARACTERS, PACKED, rounded_to_fit

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PETRI_BUILD", ROOT / "build"))
CHARACTER_LIMIT = 100_000
# With tree-ter, GCC works out all the addresses of a long sum before any addition, and runs out of registers.
AS_PETRI_BOT_IS_BUILT = '#pragma GCC optimize("fp-contract=off,no-math-errno,no-tree-ter")'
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
    path = BUILD / "bin" / name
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
        return without_unsubmitted(bundler("join", str(main), str(ROOT)))


def without_unsubmitted(text: str) -> str:
    text = resolved(text, "PETRI_NO_RETIRED_FEATURES", is_defined="\n// uses no retired features\n" in text)
    return resolved(text, "PETRI_SUBMISSION", is_defined=True)


def pruned_lines(text: str) -> list[Line]:
    lines = list(logical_lines(text))
    lines.insert(1, made_line(AS_PETRI_BOT_IS_BUILT))
    start = next(index for index, line in enumerate(lines) if line.text.startswith("// ----"))
    # Joining leaves a function with no prototype to name it, so more prove unused afterwards.
    return lines[:start] + pruned(without_unused(with_bodies_joined(without_unused(lines[start:]))))


def tightest(text: str) -> str:
    return bundler("squeeze", text="\n".join(line.code for line in pruned_lines(text)))


def with_weights_that_fit(text: str) -> str:
    """Leaves room for an editor to make each line end two characters."""
    packed = max(PACKED.findall(text), key=len, default="")
    room = CHARACTER_LIMIT - (characters_in(text) + text.count("\n") - len(packed))
    if not FEWEST_CHARACTERS <= room < len(packed):
        return text
    print(f"amalgamate.py: the code leaves {room:,} characters for weights of {len(packed):,}, so the submission gets "
          "coarser ones, and plays a little below petri-bot", file=sys.stderr)
    try:
        return text.replace(packed, rounded_to_fit(room, ROOT, BUILD))
    except subprocess.CalledProcessError as error:
        raise BundleError("cannot round the weights; if the networks have changed, run scripts/build.sh petri-train") \
            from error


def submission_text(strategy: str) -> str:
    """Keeps the comments if they fit. It never renames anything."""
    text = as_written(strategy)
    if characters_in(text) > CHARACTER_LIMIT:
        text = with_weights_that_fit(tightest(text))
    if characters_in(text) > CHARACTER_LIMIT:
        raise BundleError(f"the submission has {characters_in(text):,} characters even without comments and spare "
                          f"blanks; CodinGame's limit is {CHARACTER_LIMIT:,}")
    return text
