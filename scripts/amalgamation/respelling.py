"""Shorter ways to say the same, for lines that are pruned already. No name is changed."""
import re
from collections import Counter
from dataclasses import replace
from math import prod

from .lexer import Line, tokens_of

# Nothing else converts to these types, so `auto` is the same.
LOCAL_COPY = re.compile(r"^(?:Bitboard|JointAction|OrganType|Floats|Shorts)(?= \w+ = [^{])")
# The type of a reference to what is named, or picked from an array. No call is made, so it is no temporary.
LOCAL_REFERENCE = re.compile(r"^(?:const )?[\w:]+(?=& \w+ = [\w.\[\] +-]+;$)"
                             r"|(?<=^for \()(?:const )?[\w:]+(?=& \w+ : )")
MEMBER_REFERENCE = re.compile(r"(?P<type>const \w+)& \w+(?: = .*)?;")
HEAD = re.compile(r"[\w:<>, ]+ (?P<name>[a-z]\w*|operator\W)\((?P<parameters>[^()]*)\)(?P<const> const)? \{")
PROTOTYPE = re.compile(r"[\w:<>, ]+ (?P<name>\w+)\([^()]*&[^()]*\)(?: const)?(?: = 0)?;")
SMALL_REFERENCE = re.compile(r"const (Bitboard|Stock|Action)&")
NAMED_SUM = re.compile(r"\b(?P<name>k[A-Z]\w*) = (?P<sum>\w+(?: [+*] \w+)*)(?=[,;}]|$)")
ENUMERATOR = re.compile(r"(?P<name>k[A-Z]\w*)(?P<is_given> = [^,]+)?,?")


def with_shorter_words(line: Line) -> Line:
    code = re.sub(r"^inline (?=[^=]*\()", "", line.code)
    return replace(line, code=re.sub(r"^([\w:]+\* \w+) = nullptr;$", r"\1{};", code))


def with_types_left_out(lines: list[Line]) -> list[Line]:
    """A local variable's becomes `auto`. A member's cannot, but references to the same type can share it."""
    kept: list[Line] = []
    is_class: list[bool] = []  # for each open brace
    shared_type = None
    for line in lines:
        is_member = is_class[-1:] == [True]
        reference = MEMBER_REFERENCE.fullmatch(line.code) if is_member else None
        if reference and reference["type"] == shared_type:
            kept[-1] = replace(kept[-1], code=f"{kept[-1].code[:-1]}, {line.code[reference.end('type'):]}")
        elif is_member:
            kept.append(line)
        else:
            kept.append(replace(line, code=LOCAL_REFERENCE.sub("auto", LOCAL_COPY.sub("auto", line.code))))
        shared_type = reference and reference["type"]
        for token in tokens_of([line]):
            if token == "{":
                is_class.append(line.code.startswith(("struct ", "union ")))
            elif token == "}":
                del is_class[-1:]
    return kept


def with_small_copies(lines: list[Line]) -> list[Line]:
    """Takes small parameters by value, where a function has no prototype and no way to change what it was handed."""
    declared = {found["name"] for line in lines if (found := PROTOTYPE.match(line.code))}

    def copying(line: Line) -> Line:
        head = HEAD.match(line.code)
        if not head or head["name"] in declared or (line.text.startswith(" ") and not head["const"]):
            return line
        if any(re.match(r"(?!const ).*[&*]", parameter) for parameter in head["parameters"].split(", ")):
            return line
        return replace(line, code=SMALL_REFERENCE.sub(r"\1", head[0]) + line.code[head.end():])

    return list(map(copying, lines))


def with_sums_worked_out(lines: list[Line]) -> list[Line]:
    """Makes `kSecondRow = 40` of `kSecondRow = kFirstRow + 4 * 8`, among enumerators and constant ints."""
    definitions = Counter(re.findall(r"\b(k[A-Z]\w*) = ", "\n".join(line.code for line in lines)))
    values: dict[str, int] = {}

    def worked_out(found: re.Match[str]) -> str:
        terms = [term.split(" * ") for term in found["sum"].split(" + ")]
        factors = {word: int(word) if re.fullmatch(r"0|[1-9]\d*", word) else values.get(word)
                   for term in terms for word in term}
        known = {word: value for word, value in factors.items() if value is not None}
        if len(known) < len(factors):
            return found[0]
        value = sum(prod(known[word] for word in term) for term in terms)
        if definitions[found["name"]] == 1:
            values[found["name"]] = value
        return f"{found['name']} = {value}"

    kept = []
    following = None  # the value of an enumerator that is given none
    for line in lines:
        enumerator = ENUMERATOR.fullmatch(line.code)
        if enumerator or line.code.startswith("const int "):
            line = replace(line, code=NAMED_SUM.sub(worked_out, line.code))
        if enumerator and not enumerator["is_given"] and following is not None:
            values[enumerator["name"]] = following
        if enumerator and enumerator["name"] in values:
            following = values[enumerator["name"]] + 1
        else:
            following = 0 if re.fullmatch(r"enum \w+ \{", line.code) else None
        kept.append(line)
    return kept


def respelt(lines: list[Line]) -> list[Line]:
    return with_sums_worked_out(with_small_copies(with_types_left_out(list(map(with_shorter_words, lines)))))
