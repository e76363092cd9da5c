"""Follows a bot's includes, and collects its code in an order that compiles as one file."""
import codecs
import os
import re
from pathlib import Path
from typing import Optional

from .lexer import Line, logical_lines, made_line

HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx")
SOURCE_SUFFIXES = (".cpp", ".cc", ".cxx")
INCLUDE = re.compile(r'"([^"]+)"|<([^>]+)>')
SYSTEM_HEADER = re.compile(r"\w+(\.h)?|(bits|sys|ext|experimental)/[\w+./]+")
KEPT_IN_PLACE = ("cassert", "assert.h")  # what they define depends on the NDEBUG before them
LARGEST_FILE = 16 << 20


class BundleError(Exception):
    pass


def read_source(path: Path) -> list[Line]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise BundleError(f"{path}: larger than the limit of {LARGEST_FILE >> 20} MB")
        text = data.decode("utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig")
    except OSError as error:
        raise BundleError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BundleError(f"{path}: line {line}: not valid UTF-8; save the file as UTF-8") from error
    return list(logical_lines(text.replace("\r\n", "\n").replace("\r", "\n")))


def has_include_guard(lines: list[Line]) -> bool:
    directives = [line.directive for line in lines if line.code and line.directive != ("pragma", "once")]
    if len(directives) < 3 or directives[0][0] != "ifndef" or directives[1][0] != "define":
        return False
    depth = 0
    for name, _ in directives[:-1]:
        depth += name.startswith("if") - (name == "endif")
        if depth == 0:
            return False
    return directives[1][1].split()[:1] == [directives[0][1]]


class Bundle:
    """System headers and compiler pragmas are set apart, since their order decides how fast the bot runs."""

    def __init__(self, search_path: list[Path]) -> None:
        self.system_headers: set[str] = set()
        self.pragmas: list[str] = []
        self.lines: list[Line] = []
        self._search_path = search_path
        self._folders: list[Path] = []  # where a header's source may be, besides beside it
        self._done: set[Path] = set()
        self._open: list[Path] = []
        self._guards: dict[Path, str] = {}  # of headers that were put under an #if, and so may be needed again
        self._sources: list[Path] = []

    def add_main(self, path: Path, lines: list[Line]) -> None:
        if path.resolve() not in self._done:
            self._folders.append(path.parent)
            self._add_file(path.resolve(), lines, conditional=False)
            self._add_sources()

    def holds(self, path: Path) -> bool:
        return path.resolve() in self._done

    def _add_sources(self) -> None:
        while self._sources:
            source = self._sources.pop(0)
            if source not in self._done:
                self._add_file(source, read_source(source), conditional=False)

    def _add_file(self, path: Path, lines: list[Line], conditional: bool) -> None:
        repeatable = path.suffix not in HEADER_SUFFIXES + SOURCE_SUFFIXES  # such as a table in an .inc file
        if conditional and not repeatable:
            self._guards.setdefault(path, f"AMALGAMATED_{len(self._guards)}")
        elif not repeatable:
            self._done.add(path)
        guard = self._guards.get(path)
        if guard:
            self.lines += [made_line(f"#ifndef {guard}"), made_line(f"#define {guard}")]
        self._open.append(path)
        self._add_lines(path, lines, conditional)
        self._open.pop()
        if guard:
            self.lines.append(made_line("#endif"))

    def _add_lines(self, path: Path, lines: list[Line], conditional: bool) -> None:
        depth = -1 if has_include_guard(lines) else 0
        named = False
        for line in lines:
            name, argument = line.directive
            depth += name.startswith("if") - (name == "endif")
            under_if = conditional or depth > 0
            if name == "include" and self._include(path, line, under_if):
                # Sources go in before the rest of the main file, out of reach of its macros and usings.
                if len(self._open) == 1 and not under_if:
                    self._add_sources()
            elif name == "pragma" and re.match(r"GCC\s+(optimize|target)", argument) and not under_if:
                self.pragmas.append(f"#pragma {argument}")
            elif (name, argument) != ("pragma", "once"):
                if line.text and not named:
                    self.lines += [made_line(""), made_line(f"// ---- {self._label(path)} ----"), made_line("")]
                    named = True
                self.lines.append(line)

    def _include(self, includer: Path, line: Line, under_if: bool) -> bool:
        """Returns False for an include that stays where it is."""
        where = f"{os.path.relpath(includer)}: line {line.number}"
        match = INCLUDE.fullmatch(line.directive[1])
        if not match:
            raise BundleError(f'{where}: an include must name its file in "" or <>')
        name = (match[1] or match[2]).replace("\\", "/")
        header = self._find(name, [includer.parent] if match[1] else [])
        if header:
            if header not in self._done and header not in self._open:
                self._add_file(header, read_source(header), under_if)
                self._sources += self._source_of(header)
            return True
        if under_if or name in KEPT_IN_PLACE:
            return False
        if match[1] and not (re.fullmatch(r"\w+", name) or Path("/usr/include", name).is_file()):
            raise BundleError(f'{where}: cannot find "{name}"; name its folder with -I')
        if not SYSTEM_HEADER.fullmatch(name):
            raise BundleError(f"{where}: <{name}> is not in the standard library, which is all that CodinGame has")
        self.system_headers.add(name)
        return True

    def _find(self, name: str, first: list[Path]) -> Optional[Path]:
        candidates = (folder / name for folder in first + self._search_path)
        return next((path.resolve() for path in candidates if path.is_file()), None)

    def _source_of(self, header: Path) -> list[Path]:
        # Beside the main file only for a header in the usual include/ folder: elsewhere a like name proves nothing.
        folders = [header.parent, *(self._folders if "include" in header.parts[-3:] else [])]
        candidates = (folder / (header.stem + suffix) for folder in folders for suffix in SOURCE_SUFFIXES)
        return [source.resolve() for source in candidates if source.is_file() and header.suffix in HEADER_SUFFIXES][:1]

    def _label(self, path: Path) -> str:
        roots = (folder.resolve() for folder in self._search_path + self._folders)
        label = next((str(path.relative_to(root)) for root in roots if path.is_relative_to(root)), path.name)
        return label.replace("\n", " ")
