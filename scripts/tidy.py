"""tidy.py BUILD [PATH...]: runs clang-tidy on all cores over the build's units that hold a file under a PATH."""
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
Units = dict[Path, list[str]]  # with their compiler flags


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
        if "submission" in file and file.endswith(".cpp"):  # these need a program built, and any text will do here
            (build / file).parent.mkdir(parents=True, exist_ok=True)
            (build / file).open("a").close()
        else:
            subprocess.run(ninja_tool("commands", "-s", file), shell=True, check=True, capture_output=True)


def flags_of(command: str) -> list[str]:
    """Leaves out the compiler, the level of optimisation, and the closing `-o OBJECT -c UNIT`."""
    words = shlex.split(command.replace("-isystem ", "-isystem"))[1:-4]
    return [word for word in words if not word.startswith("-O")]


def batches_of(units: Units) -> list[Units]:
    """Most of the time goes on library headers, so units whose flags allow it are read together, the most first."""
    batches: dict[object, Units] = defaultdict(dict)
    for unit, flags in units.items():
        program = sources_in(unit)[0].relative_to(ROOT).parts[0]
        options = tuple(flag for flag in flags if not flag.startswith(("-D", "-I", "-isystem")))
        batches[(program, options) if "Unity" in unit.parts else unit][unit] = flags
    return sorted(batches.values(), key=len, reverse=True)


def findings_in(units: Units) -> str:
    flags = dict.fromkeys(flag for some in units.values() for flag in some)
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
        # The server comes last, since httplib brings in a macro `_res` that breaks Eigen.
        in_order = sorted(units, key=lambda unit: "petri_server.dir" in unit.parts)
        print(*(f'#include "{unit}"' for unit in in_order), sep="\n", file=joined, flush=True)
        run = subprocess.run(["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", joined.name, "--",
                              *flags], capture_output=True, text=True)
    if "[clang-diagnostic-error]" in run.stdout and len(units) > 1:
        clash = next(line for line in run.stdout.splitlines() if "[clang-diagnostic-error]" in line)
        print(f"Reading {len(units)} units one by one, which is slow, since together they give: {clash}", flush=True)
        return "".join(findings_in({unit: some}) for unit, some in units.items())
    return run.stdout or run.stderr if run.returncode != 0 else ""


def main(build: Path, paths: list[Path]) -> int:
    generate_headers(build)
    commands = {Path(entry["file"]): entry["command"]
                for entry in json.loads((build / "compile_commands.json").read_text())}
    units = {unit: flags_of(command) for unit, command in sorted(commands.items())
             if any(source.is_relative_to(path) for source in sources_in(unit) for path in paths)}
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        findings = "".join(pool.map(findings_in, batches_of(units)))
    print(findings or f"clang-tidy: {len(units)} units are clean")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), [Path(name).resolve() for name in sys.argv[2:]] or [ROOT]))
