"""Lays a bundle out as a submission that runs fast on CodinGame and fits its limit."""
from .bundle import Bundle, BundleError
from .lexer import Line

CHARACTER_LIMIT = 100_000

# CodinGame compiles with no -O. Optimisation must be asked for before the standard headers, or their code is
# not inlined; the processor must be named after them, or they are slower and GCC 14 rejects them.
OPTIMIZE = '#pragma GCC optimize("O3,inline")'
TARGET = '#pragma GCC target("avx2,fma,bmi,bmi2,popcnt")'


def characters_in(text: str) -> int:
    """As CodinGame counts them: in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def preamble(bundle: Bundle) -> list[str]:
    targets = [pragma for pragma in bundle.pragmas if "target" in pragma]
    return [OPTIMIZE, *(pragma for pragma in bundle.pragmas if pragma not in targets),
            *(f"#include <{name}>" for name in sorted(bundle.system_headers)),
            "#ifdef __x86_64__", TARGET, *targets, "#define PETRI_AVX2", "#endif"]


def as_written(lines: list[Line]) -> list[str]:
    return [line.text for line, before in zip(lines, [lines[0], *lines]) if line.text or before.text] if lines else []


def stripped(lines: list[Line]) -> list[str]:
    return [line.code for line in lines if line.code]


def submission_text(bundle: Bundle) -> str:
    """Keeps comments and indentation if they fit."""
    for layout in (as_written, stripped):
        text = "\n".join(preamble(bundle) + layout(bundle.lines)).rstrip("\n") + "\n"
        if characters_in(text) <= CHARACTER_LIMIT:
            return text
    raise BundleError(f"the submission has {characters_in(text):,} characters even without comments and indentation; "
                      f"CodinGame's limit is {CHARACTER_LIMIT:,}")
