"""Lays a bundle out as a submission that runs fast on CodinGame and fits its limit."""
import re

from .bundle import Bundle, BundleError
from .lexer import TOKEN, Line
from .pruning import pruned

CHARACTER_LIMIT = 100_000
FULL_LINE = 2000  # few lines, since an editor may make each line end two characters

# CodinGame compiles with no -O. Optimisation must be asked for before the standard headers, or their code is
# not inlined; the processor must be named after them, or they are slower and GCC 14 rejects them.
OPTIMIZE = '#pragma GCC optimize("O3,inline")'
TARGET = '#pragma GCC target("avx2,fma,bmi,bmi2,popcnt")'

# Pairs of characters that would join: into one word, literal or number, or into a longer operator.
NEEDS_BLANK = re.compile(r"""[\w$"'.\x80-\U0010ffff]{2} | [-+*/%^&|<>=!]= | [-+&|<>:\#]{2}
                             | /[/*] | \*/ | [<%][%:>] | :> | [=.>][>*]""", re.VERBOSE)


def characters_in(text: str) -> int:
    """As CodinGame counts them: in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def preamble(bundle: Bundle) -> list[str]:
    targets = [pragma for pragma in bundle.pragmas if "target" in pragma]
    return [OPTIMIZE, *(pragma for pragma in bundle.pragmas if pragma not in targets),
            *(f"#include <{name}>" for name in sorted(bundle.system_headers)),
            "#if __x86_64__ && !NO_AVX2", TARGET, *targets, "#define PETRI_AVX2", "#endif"]


def as_written(lines: list[Line]) -> list[str]:
    return [line.text for line, before in zip(lines, [lines[0], *lines]) if line.text or before.text] if lines else []


def stripped(lines: list[Line]) -> list[str]:
    return [line.code for line in lines if line.code]


def without_spare_blanks(code: str) -> str:
    """Drops each blank that the compiler does not need to tell two tokens apart."""
    tokens = [token[0] for token in TOKEN.finditer(code)]
    kept: list[str] = []
    for token, after in zip(tokens, [*tokens[1:], " "]):
        is_after_exponent = bool(kept) and kept[-1][0].isdigit() and kept[-1][-1] in "eEpP"
        if token != " " or is_after_exponent or (kept and NEEDS_BLANK.fullmatch(kept[-1][-1] + after[0])):
            kept.append(token)
    return "".join(kept)


def squeezed(lines: list[Line]) -> list[str]:
    """Also leaves a namespace open from one file to the next, and puts several statements on a line."""
    kept: list[Line] = []
    for line in lines:
        opened = re.fullmatch(r"(namespace \w+) \{", line.code)
        if opened and kept and kept[-1].text == f"}}  // {opened[1]}":
            kept.pop()
        elif line.code:
            kept.append(line)
    texts: list[str] = []
    for line, before in zip(kept, [None, *kept]):
        if line.code[0] == "#":
            texts.append(line.code)
        elif before and before.code[0] != "#" and len(texts[-1]) < FULL_LINE:
            texts[-1] += without_spare_blanks(f"{before.code} {line.code}")[len(without_spare_blanks(before.code)):]
        else:
            texts.append(without_spare_blanks(line.code))
    return texts


def tightest(lines: list[Line]) -> list[str]:
    return squeezed(pruned(lines))


def submission_text(bundle: Bundle, is_petris_own: bool = False) -> str:
    """Keeps comments and indentation if they fit, and then spare blanks and line ends. It never renames anything."""
    for layout in (as_written, stripped, tightest if is_petris_own else squeezed):
        text = "\n".join(preamble(bundle) + layout(bundle.lines)).rstrip("\n") + "\n"
        if characters_in(text) <= CHARACTER_LIMIT:
            return text
    raise BundleError(f"the submission has {characters_in(text):,} characters even without comments and spare blanks; "
                      f"CodinGame's limit is {CHARACTER_LIMIT:,}")
