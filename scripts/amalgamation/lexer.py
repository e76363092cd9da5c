"""Splits C++ into logical lines, knowing comments and literals well enough not to be fooled by what they hold."""
import re
from dataclasses import dataclass
from typing import Iterator

TOKEN = re.compile(r'''
    (?P<comment> //(?:\\\n|[^\n])* | /\*.*?\*/ )
  | (?:u8|[uUL])?R"(?P<delimiter>[^\s()\\]{0,16})\(.*?\)(?P=delimiter)"
  | "(?:\\.|[^"\\\n])*"
  | '(?:\\.|[^'\\\n])*'
  | \d(?:'?\w|\.)*      # a number, whose ' is a digit separator
  | \w+ | \\\n | .
''', re.VERBOSE | re.DOTALL)
DIRECTIVE = re.compile(r"#\s*(\w+)\s*(.*)", re.DOTALL)


@dataclass(frozen=True)
class Line:
    text: str  # as written; a comment or a raw string makes it span several lines of the file
    code: str  # without comments, outer blanks and escaped line ends
    number: int = 0

    @property
    def directive(self) -> tuple[str, str]:
        """For `#include <map>`, ("include", "<map>"); two empty strings for an ordinary line."""
        match = DIRECTIVE.fullmatch(self.code.replace("\\\n", ""))
        return (match[1], match[2]) if match else ("", "")


def made_line(text: str) -> Line:
    return Line(text, "" if text.startswith("//") else text)


def logical_lines(source: str) -> Iterator[Line]:
    text, code, number = "", "", 1
    for token in TOKEN.finditer(source + "\n"):
        if token[0] == "\n":
            yield Line(text, code.strip(), number)
            number += text.count("\n") + 1
            text, code = "", ""
        else:
            text += token[0]
            code += " " if token["comment"] else "" if token[0] == "\\\n" else token[0]


def tokens_of(lines: list[Line]) -> list[str]:
    return [token[0] for line in lines for token in TOKEN.finditer(line.code) if token[0] != " "]
