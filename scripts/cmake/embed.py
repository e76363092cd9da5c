"""embed.py HEADER NAME=FILE...: writes a C++ header that holds each file's bytes as a constant."""
import sys
from pathlib import Path


def literal(data: bytes) -> str:
    escaped = ("".join(chr(byte) if 32 <= byte < 127 and chr(byte) not in '"\\?' else f"\\{byte:03o}" for byte in line)
               for line in data.splitlines(keepends=True))
    return "\n".join(f'"{line}"' for line in escaped) or '""'


def main(header: str, *entries: str) -> None:
    parts = ["#pragma once", "#include <string_view>", "namespace petri::embedded {"]
    for entry in entries:
        name, file = entry.split("=", 1)
        data = Path(file).read_bytes()
        parts.append(f"inline constexpr std::string_view {name}{{\n{literal(data)}, {len(data)}}};")
    Path(header).parent.mkdir(parents=True, exist_ok=True)
    Path(header).write_text("\n".join([*parts, "}", ""]))


if __name__ == "__main__":
    main(*sys.argv[1:])
