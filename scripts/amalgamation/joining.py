"""Moves each function's body up to where it is declared, so that its name and parameters are written once.

What the body needs moves up with it. A function stays where it is if that would take its own class along.
"""
import re
from dataclasses import dataclass, replace
from typing import Iterator, Optional

from .lexer import Line, made_line, tokens_of

NAMESPACE = re.compile(r"(\}  // )?namespace( petri)?( \{)?")
PREFIXES = re.compile(r"^(?:template <.*?> |\[\[.*?\]\] )*")
TYPE_NAME = re.compile(r"(?:struct|class|enum(?: class)?|using)(?: alignas\(\d+\))? (\w+)")
# The first name that a value or parameters follow, and its class if it is a method.
DECLARED_NAME = re.compile(r"(?:(?P<owner>\w+)::)?(?P<name>\w+)(?=\(|\{| =)")
DEFAULT_ARGUMENT = re.compile(r"(?P<name>\w+) = (?:\w+|\{\})(?=[,)])")


@dataclass(eq=False)
class Declaration:
    """One that is not inside any other."""
    lines: list[Line]

    def __post_init__(self) -> None:
        self.words = set(tokens_of(self.lines))
        head = PREFIXES.sub("", " ".join(line.code for line in self.lines))
        self.owner: Optional[str] = None
        self.is_type = bool(TYPE_NAME.match(head))
        found = TYPE_NAME.match(head) or DECLARED_NAME.search(head)
        self.name = found[found.lastindex or 0] if found else ""
        if found and not self.is_type:
            self.owner = found["owner"]
        self.names = set() if self.owner else {self.name}
        if head.startswith("enum") and not head.startswith("enum class"):
            self.names |= set(re.findall(r"(?<=[{,] )k\w+|(?<=\{)k\w+", head))

    def is_function(self) -> bool:
        return not self.is_type and self.lines[-1].code.endswith("}")


def declarations_in(lines: list[Line]) -> Iterator[Declaration]:
    pending: list[Line] = []
    depth = 0
    for line in lines:
        pending.append(line)
        tokens = tokens_of([line])
        depth += tokens.count("{") - tokens.count("}")
        if depth == 0 and (line.code.endswith((";", "}")) or line.directive[0]):
            yield Declaration(pending)
            pending = []


def prototype_in(declaration: Declaration, function: Declaration) -> Optional[slice]:
    """Its lines, if there is exactly one, and it has no body."""
    if declaration.name != (function.owner or function.name):
        return None
    indent = "    " if function.owner else ""
    start = re.compile(rf"{indent}(?=\S)[^(=]*\b{function.name}\(")
    starts = [index for index, line in enumerate(declaration.lines)
              if start.match(line.text) and not line.code.endswith("= default;")]
    if len(starts) != 1:
        return None
    for end, line in enumerate(declaration.lines[starts[0]:], starts[0] + 1):
        if re.search("[{=]", DEFAULT_ARGUMENT.sub("", line.code)):
            return None
        if line.code.endswith(";"):
            return slice(starts[0], end)
    return None


def with_defaults(function: Declaration, prototype: list[Line]) -> Optional[Declaration]:
    """Gives it the prototype's default arguments, unless it has other names for those parameters."""
    lines = list(function.lines)
    head = range(next(index for index, line in enumerate(lines) if ")" in line.code) + 1)
    for default in DEFAULT_ARGUMENT.finditer(" ".join(line.code for line in prototype)):
        parameter = re.compile(rf"(?<=[\w&*>] ){default['name']}(?=[,)])")
        place = next((index for index in head if parameter.search(lines[index].code)), None)
        if place is None:
            return None
        lines[place] = replace(lines[place], code=parameter.sub(default[0], lines[place].code, count=1))
    return Declaration(lines)


def needed_among(between: list[Declaration], function: Declaration) -> list[Declaration]:
    words = set(function.words)
    needed: list[Declaration] = []
    for declaration in reversed(between):
        if declaration.names & words:
            needed.insert(0, declaration)
            words |= declaration.words
    return needed


def as_member(function: Declaration, prototype: Line) -> list[Line]:
    first, *rest = function.lines
    code = re.sub(rf"\b{function.owner}::|^inline ", "", first.code) if function.owner else first.code
    code = ("static " if prototype.code.startswith("static ") else "") + code
    head = Line(code, code, first.number)
    indent = "    " if function.owner else ""
    return [replace(line, text=indent + line.text) for line in (head, *rest)]


def join_to_prototype(declarations: list[Declaration], function: Declaration) -> None:
    place = declarations.index(function)
    for home, declaration in enumerate(declarations[:place]):
        if prototype := prototype_in(declaration, function):
            break
    else:
        return
    between = declarations[home + 1:place]
    needed = needed_among(between, function)
    whole = with_defaults(function, declaration.lines[prototype])
    if not whole or any(declaration.names & other.words for other in needed):
        return
    lines = list(declaration.lines)
    lines[prototype] = as_member(whole, lines[prototype.start])
    declarations[home:place + 1] = [*needed, Declaration(lines), *(other for other in between if other not in needed)]


def with_bodies_joined(lines: list[Line]) -> list[Line]:
    """The lines are code alone, and all in `namespace petri` but for `main`.

    That becomes one block, in which nothing is private to a file any more.
    """
    inside = [line for line in lines if not NAMESPACE.fullmatch(line.text)]
    declarations = list(declarations_in(inside))
    main = next(declaration for declaration in declarations if declaration.names == {"main"})
    declarations.remove(main)
    for function in list(filter(Declaration.is_function, declarations)):
        join_to_prototype(declarations, function)
    joined = [line for declaration in declarations for line in declaration.lines]
    outside = max((index + 2 for index, line in enumerate(joined) if line.directive[0] == "include"), default=0)
    return [*joined[:outside], made_line("namespace petri {"), *joined[outside:], made_line("}"), *main.lines]
