"""Takes out of Petri's own bot what makes no difference to the program, since each character is room for weights.

It relies on the layout that clang-format gives, so a user's bot never comes here. No name is changed.
"""
import re
from collections import Counter
from dataclasses import replace
from typing import Optional

from .lexer import TOKEN, Line, made_line

DEFINITION = re.compile(r"(?!return|else|explicit)\w[\w:<>, ]*[&*]? (?P<name>[a-z]\w*)\(.*\)( const)? \{(?!.*;$)")
CONSTANT = re.compile(r"constexpr [\w:<>, ]+ (?P<name>k[A-Z]\w*)( = |\{).*;")
CALLED_UNSEEN = ("main", "begin", "end")

TYPE = r"(?!new |sizeof )(?:const )?[\w:]+(?:<[\w:, ]+>)?[&*]?"
PARAMETER = rf"{TYPE} [a-z]\w*(?: = [\w{{}}]+)?"
PROTOTYPE = re.compile(rf"\({PARAMETER}(?:, {PARAMETER})*\)(?: const)?(?: override)?;$")
PARAMETER_NAME = re.compile(r"(?<=[\w>&*]) (?!int\b|long\b)[a-z]\w*(?=[,)]| = )")
# The const of a local copy, unless it is made of numbers and constants alone, and so might be a size.
LOCAL_CONST = re.compile(r"(?:^|(?<=^for \())const (?=[\w:]+(?:<[\w:, ]+>)? (?:\w+|\[.*?\])\W(?:.*\b[a-jl-z]|.*\{$))")
ONLY_A_CHECK = re.compile(r"^explicit |^static_assert\(.*\);$| override(?=;$| \{)|^(public|protected|private):$")
VARIABLE = re.compile(r"(?!return|delete|throw|using|struct|.*\bauto\b)"
                      r"(?P<type>(static )?(constexpr |const )?[\w:]+(<[\w:, ]+>)? )[a-z]\w*( = .*|\{.*\})?;")


def tokens_of(lines: list[Line]) -> list[str]:
    return [token[0] for line in lines for token in TOKEN.finditer(line.code) if token[0] != " "]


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
    """Declares the much used names of the standard library once, but for any that the bot has a use of its own for."""
    code = "\n".join(line.code for line in lines if not line.directive[0])
    uses = Counter(re.findall(r"\bstd::(\w+)\b(?!::)", code))
    own = set(re.findall(r"(?<!::)(?<![.\w])\w+", code))
    names = sorted(name for name, count in uses.items() if (count - 1) * len("std::") > len(name) and name not in own)
    if not names:
        return lines
    qualified = re.compile(rf"\bstd::(?=({'|'.join(names)})\b)")
    return [made_line(f"using {', '.join(f'std::{name}' for name in names)};"),
            *(replace(line, code=qualified.sub("", line.code)) for line in lines)]


def with_namespaces_left_open(lines: list[Line]) -> list[Line]:
    kept: list[Line] = []
    for line in lines:
        opened = re.fullmatch(r"(namespace \w+) \{", line.code)
        if opened and kept and kept[-1].text == f"}}  // {opened[1]}":
            kept.pop()
        else:
            kept.append(line)
    return kept


def pruned(lines: list[Line]) -> list[Line]:
    unchecked = (without_checks(line) for line in without_unused(lines))
    return with_namespaces_left_open(without_std(with_types_shared([line for line in unchecked if line.code])))
