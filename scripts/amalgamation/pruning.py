"""Takes out of Petri's own bot what makes no difference to the program, since each character is room for weights.

It relies on the layout that clang-format gives, so the only user's bot that comes here is a copy of Petri's.
No name is changed.
"""
import re
from collections import Counter
from dataclasses import replace
from typing import Optional

from .lexer import Line, made_line, tokens_of
from .respelling import respelt

DEFINITION = re.compile(r"(?!return|else|explicit)\w[\w:<>, ]*[&*]? (?P<name>[a-z]\w*)\(.*\)( const)? \{(?!.*;$)")
CONSTANT = re.compile(r"constexpr [\w:<>, ]+ (?P<name>k[A-Z]\w*)( = |\{).*;")
CALLED_UNSEEN = ("main", "begin", "end")

TYPE = r"(?!new |sizeof )(?:const )?[\w:]+(?:<[\w:, ]+>)?[&*]?"
PARAMETER = rf"{TYPE} [a-z]\w*(?: = [\w{{}}]+)?"
PROTOTYPE = re.compile(rf"\({PARAMETER}(?:, {PARAMETER})*\)(?: const)?(?: override)?;$")
PARAMETER_NAME = re.compile(r"(?<=[\w>&*]) (?!int\b|long\b)[a-z]\w*(?=[,)]| = )")
# The const of a local copy, unless it is made of numbers and constants alone, and so might be a size.
LOCAL_CONST = re.compile(r"(?:^|(?<=^for \())const (?=[\w:]+(?:<[\w:, ]+>)? (?:\w+|\[.*?\])\W"
                         r"(?:.*\b(?!k[A-Z])[a-z]|.*\{$))")
SHORTER_SPELLINGS = (
    (r"(?<=[<,] )typename|(?<=<)typename", "class"),
    (r"^constexpr (?=(int|unsigned) k[A-Z]\w* = )", "const "),
    (r"\b(?:static|reinterpret)_cast<([^<>]+\*)>\(([&\w.\[\]]+(?:\(\))?)\)", r"((\1)\2)"),
    (r"\bstd::size_t\{(\d+)\}", r"\1UL"),
    (r"(?<=[\w)]) != (0|nullptr)(?= \? |\) \{$)", ""),  # only where it ends a condition
    (r"^(for \([^;]*;[^;]*[\w)]|(?:\w+ )?bool \w+\(.*\{ return [^;]*[\w)]) != (0|nullptr)(?=; )", r"\1"),
)
MEMBER = re.compile(r"std::[\w:<>, *]+ ([a-z_]+)( = nullptr)?;")
ONLY_A_CHECK = re.compile(r"^explicit |^static_assert\(.*\);$| override(?=;$| \{)|^(public|protected|private):$")
VARIABLE = re.compile(r"(?!return|delete|throw|using|struct|.*\bauto\b)"
                      r"(?P<type>(static )?(constexpr |const )?[\w:]+(<[\w:, ]+>)? )[a-z]\w*( = [^;]*|\{[^;]*\})?;")


def resolved(text: str, macro: str, is_defined: bool) -> str:
    """Keeps or drops what stands between `#ifndef MACRO` and the next `#endif`, as the preprocessor would.

    Every line keeps its number.
    """
    def what_stays(region: re.Match[str]) -> str:
        return "\n" * region[0].count("\n") if is_defined else f"\n{region[1]}\n"

    return re.sub(rf"^#ifndef {macro}\n(.*?)^#endif\n", what_stays, text, flags=re.M | re.S)


def end_of_definition(lines: list[Line], start: int) -> int:
    depth = 0
    for index in range(start, len(lines)):
        tokens = tokens_of([lines[index]])
        depth += tokens.count("{") - tokens.count("}")
        if depth == 0:
            break
    return index + 1


def first_unused(lines: list[Line]) -> Optional[slice]:
    tokens = tokens_of(lines)
    mentions = Counter(tokens)
    # A method is used only by a call, or through its class's name; a variable may well be named as it is.
    calls = Counter(name for before, name, after in zip(tokens, tokens[1:], tokens[2:])
                    if after in ("(", "<") or before == ":")
    for index, line in enumerate(lines):
        if (constant := CONSTANT.fullmatch(line.code)) and mentions[constant["name"]] == 1:
            return slice(index, index + 1)
        function = DEFINITION.match(line.code)
        uses = calls if line.text.startswith(" ") else mentions
        if function and uses[function["name"]] == 1 and function["name"] not in CALLED_UNSEEN:
            return slice(index - lines[index - 1].code.startswith("template"), end_of_definition(lines, index))
    return None


def without_unused(lines: list[Line]) -> list[Line]:
    """Leaves out each function and constant that nothing else names: those that only the referee or trainer use."""
    kept = [line for line in lines if line.code]
    while unused := first_unused(kept):
        del kept[unused]
    return kept


def without_checks(line: Line) -> Line:
    """Drops words that only let the compiler find mistakes, which building petri-bot does, or that a definition has."""
    if '"' in line.code and not line.code.startswith("static_assert"):
        return line
    code = PROTOTYPE.sub(lambda prototype: PARAMETER_NAME.sub("", prototype[0]), line.code)
    if line.text.startswith(" "):
        code = LOCAL_CONST.sub("", code)
    for long_form, short_form in SHORTER_SPELLINGS:
        code = re.sub(long_form, short_form, code)
    return replace(line, code=re.sub("^class ", "struct ", ONLY_A_CHECK.sub("", code)))


def with_types_shared(lines: list[Line]) -> list[Line]:
    """Makes `int a, b;` of `int a;` and `int b;`."""
    kept = lines[:1]
    for two_before, before, line in zip([lines[0], *lines], lines, lines[1:]):
        first, second = VARIABLE.fullmatch(before.code), VARIABLE.fullmatch(line.code)
        if first and second and first["type"] == second["type"] and not two_before.code.startswith("template"):
            kept[-1] = replace(before, code=f"{kept[-1].code[:-1]}, {line.code[len(second['type']):]}")
        else:
            kept.append(line)
    return kept


def without_std(lines: list[Line]) -> list[Line]:
    """Drops `std::`, but from any name that the bot has a use of its own for."""
    code = "\n".join(line.code for line in lines if not line.directive[0])
    own = set(re.findall(r"(?<!::)(?<![.\w])\w+", code))

    def shortest(qualified: re.Match[str]) -> str:
        return qualified[0] if qualified[1] in own else qualified[1]

    return [made_line("using namespace std;"),
            *(replace(line, code=re.sub(r"\bstd::(\w+)", shortest, line.code)) for line in lines)]


def without_spare_braces(lines: list[Line]) -> list[Line]:
    """Round the one statement of a loop."""
    kept: list[Line] = []
    for line in lines:
        is_one_statement = len(kept) > 1 and re.fullmatch(r"(?!if\b)[^;]*;", kept[-1].code)
        if line.code == "}" and is_one_statement and re.fullmatch(r"for \(.*\) \{", kept[-2].code):
            kept[-2] = replace(kept[-2], code=kept[-2].code[:-2])
        else:
            kept.append(line)
    return kept


def without_unread_members(lines: list[Line]) -> list[Line]:
    """Those of Settings that only petri-bot has a use for."""
    mentions = Counter(tokens_of(lines))
    return [line for line in lines
            if not ((member := MEMBER.fullmatch(line.code)) and line.text.startswith(" ") and mentions[member[1]] == 1)]


def with_enums_open(lines: list[Line]) -> list[Line]:
    """Makes `Basic` of `OrganType::Basic`, for each enum whose members' names mean nothing else."""
    code = "\n".join(line.code for line in lines)
    for name, members in re.findall(r"enum class (\w+) : [\w:]+ \{(.*?)\}", code):
        bare = re.compile(rf"(?<!{name}::)(?<!')\b({'|'.join(re.findall(r'[A-Z]+[a-z]*', members))})\b")
        if len(bare.findall(code)) == members.count(",") + 1:
            scope = re.compile(rf"\b{name}::|(?<=enum )class (?={name}\b)")
            lines = [replace(line, code=scope.sub("", line.code)) for line in lines]
    return lines


def pruned(lines: list[Line]) -> list[Line]:
    """The lines are code alone."""
    unchecked = (without_checks(line) for line in without_unread_members(lines))
    shared = with_types_shared([line for line in unchecked if line.code])
    return respelt(without_std(with_enums_open(without_spare_braces(shared))))
