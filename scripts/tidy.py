"""tidy.py BUILD [PATH...]: runs clang-tidy on all cores over the build's units that hold a file under a PATH."""
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def sources_in(unit: Path) -> list[Path]:
    """A unity build's unit includes a whole folder, which lets clang-tidy read the heavy headers once."""
    if "Unity" not in unit.parts:
        return [unit]
    return [Path(name) for name in re.findall(r'#include "(.*)"', unit.read_text())]


def generate_headers(build: Path) -> None:
    """Runs just their own commands, since Ninja would first build every library that their targets link."""
    def ninja_tool(*arguments: str) -> str:
        return subprocess.check_output(["ninja", "-C", build, "-t", *arguments], text=True)

    targets = ninja_tool("targets", "all")
    generated: list[str] = re.findall(r"^([^/].*\.(?:h|cpp|js)): CUSTOM_COMMAND", targets, re.MULTILINE)
    for file in sorted(generated, key=lambda name: name.endswith(".h")):  # the headers embed the others
        subprocess.run(ninja_tool("commands", "-s", file), shell=True, check=True, capture_output=True)


def is_clean(build: Path, unit: Path) -> bool:
    run = subprocess.run(["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}",
                          "-p", build, unit], capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout or run.stderr, flush=True)
    return run.returncode == 0


def main(build: Path, paths: list[Path]) -> int:
    generate_headers(build)
    units = {Path(entry["file"]) for entry in json.loads((build / "compile_commands.json").read_text())}
    chosen = [unit for unit in sorted(units)
              if any(source.is_relative_to(path) for source in sources_in(unit) for path in paths)]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        clean = list(pool.map(lambda unit: is_clean(build, unit), chosen))
    print(f"clang-tidy: {sum(clean)} of {len(clean)} units are clean")
    return 0 if all(clean) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), [Path(name).resolve() for name in sys.argv[2:]] or [ROOT]))
