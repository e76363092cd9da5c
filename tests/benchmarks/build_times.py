#!/usr/bin/env python3
"""From an edit to the end of a one-turn game, beside one plain compilation of the file that would be pasted.

Each project is a main file and modules of ten-line functions. The edit changes a number in one module.
"""
import argparse
import os
import resource
import shutil
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PETRI = Path(os.environ.get("PETRI_BUILD", ROOT / "build")) / "bin" / "petri"
SIZES = {"small": (4, 5), "large": (20, 12)}  # modules, and functions in each


@dataclass
class Language:
    """In the texts, @M is a module's number, @F a function's, @N the edited number and @ALL the parts."""
    plain: str  # compiles the one file
    main: str
    naming: str  # goes before the main file, for each module
    call: str
    module: str
    function: str
    step: str
    names: tuple[str, str]  # of the main file and a module
    header: str = ""


def braces(plain: str, main: str, call: str, module: str, head: str, names: tuple[str, str], naming: str = "",
           header: str = "", tail: str = "return x;") -> Language:
    return Language(plain, main, naming, call, module, f"{head} {{\n@ALL{tail}\n}}\n", "x = (x * 31 + @N) % 1009;\n",
                    names, header)


LANGUAGES = {
    "cpp": braces("g++-11 -std=gnu++20 -g -pthread one.cpp",
                  "#include <iostream>\nint main() { int x = 1;\n@ALLstd::cout << x; }", "x = m@M_@F(x);\n",
                  '#include <algorithm>\n#include <map>\n#include <vector>\n#include "m@M.h"\n@ALL',
                  "int m@M_@F(int x)", ("main.cpp", "m@M.cpp"), '#include "m@M.h"\n', "int m@M_@F(int x);\n",
                  "std::vector<int> v(x + 1, x); std::sort(v.begin(), v.end());\n"
                  "std::map<int, int> m; for (int i : v) m[i] += @F; return m[x];"),
    "c": braces("gcc-11 -std=gnu17 -g -pthread one.c", "int main(void) { int x = 1;\n@ALLreturn x; }",
                "x = m@M_@F(x);\n", '#include "m@M.h"\n@ALL', "int m@M_@F(int x)", ("main.c", "m@M.c"),
                '#include "m@M.h"\n', "int m@M_@F(int x);\n"),
    "cs": braces("dotnet build -c Release --disable-build-servers",
                 "class Player { static int Main() { int x = 1;\n@ALLreturn x; } }", "x = M@M.F@F(x);\n",
                 "static class M@M {\n@ALL}", "public static int F@F(int x)", ("Player.cs", "M@M.cs")),
    "go": braces("go build one.go", "package main\nfunc main() { x := 1\n@ALLprintln(x) }", "x = m@M_@F(x)\n",
                 'package main\nimport "fmt"\n@ALL', "func m@M_@F(x int) int", ("main.go", "m@M.go"),
                 tail="return len(fmt.Sprint(x))"),
    "java": braces("javac one.java", "class Player { public static void main(String[] a) { int x = 1;\n@ALL} }",
                   "x = M@M.f@F(x);\n", "class M@M {\n@ALL}", "static int f@F(int x)", ("Player.java", "M@M.java")),
    "js": braces("node --check one.js", "let x = 1;\n@ALLprintErr(x);", "x = m@M.f@F(x);\n", "@ALL",
                 "export function f@F(x)", ("main.js", "m@M.js"), 'import * as m@M from "./m@M";\n'),
    "ts": braces("esbuild one.ts --outfile=one.js", "let x = 1;\n@ALLprintErr(x);", "x = m@M.f@F(x);\n", "@ALL",
                 "export function f@F(x: number)", ("main.ts", "m@M.ts"), 'import * as m@M from "./m@M";\n'),
    "kt": Language("kotlinc one.kt -include-runtime -d one.jar", "fun main() { var x = 1\n@ALL}", "",
                   "x = m@M_@F(x)\n", "@ALL", "fun m@M_@F(y: Int): Int { var x = y\n@ALLreturn x\n}\n",
                   "x = (x * 31 + @N) % 1009\n", ("Main.kt", "M@M.kt")),
    "py": Language("python3 -m py_compile one.py", "x = 1\n@ALL", "import m@M\n", "x = m@M.f@F(x)\n", "@ALL",
                   "def f@F(x):\n@ALL    return x\n", "    x = (x * 31 + @N) % 1009\n", ("main.py", "m@M.py")),
    "rs": braces("rustc -C opt-level=3 one.rs", "fn main() { let mut x = std::env::args().count();\n@ALLdbg!(x); }",
                 "x = m@M::f@F(x);\n", "@ALL", "pub fn f@F(mut x: usize) -> usize", ("main.rs", "m@M.rs"),
                 "mod m@M;\n"),
}


def write_project(language: Language, folder: Path, size: tuple[int, int], number: int) -> None:
    def each_function(text: str, module: int) -> str:
        return "".join(text.replace("@F", str(f)) for f in range(size[1])).replace("@M", str(module))

    modules = range(size[0])
    for module in modules:
        functions = each_function(language.function.replace("@ALL", language.step * 7), module)
        text = language.module.replace("@ALL", functions).replace("@N", str(number if module == 0 else module))
        (folder / language.names[1].replace("@M", str(module))).write_text(text.replace("@M", str(module)) + "\n")
        if language.header:
            (folder / f"m{module}.h").write_text(each_function(language.header, module))
    calls = "".join(each_function(language.call, module) for module in modules)
    naming = "".join(language.naming.replace("@M", str(module)) for module in modules)
    (folder / language.names[0]).write_text(naming + language.main.replace("@ALL", calls) + "\n")


def timed(command: list[str], folder: Path) -> tuple[float, float]:
    """Seconds of wall time, and of processor time."""
    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    began, before = time.monotonic(), used()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.monotonic() - began, used() - before


def measure(extension: str, size: tuple[int, int], rounds: int, scratch: Path) -> str:
    language = LANGUAGES[extension]
    project, site = (Path(tempfile.mkdtemp(dir=scratch)) for _ in range(2))
    if extension == "cs":
        for folder in (project, site):
            shutil.copy(ROOT / "referee/bots/languages/site/bot.csproj", folder)
    rows = []
    for number in range(rounds + 1):  # the first fills the caches
        write_project(language, project, size, 100 + number)
        time.sleep(0.05)
        game = timed([str(PETRI), "match", language.names[0], "wait", "--first-turn-ms=0"], project)
        paste = timed([str(PETRI), "submission", language.names[0], "-o", f"{site}/one.{extension}"], project)
        rows.append((*timed(language.plain.split(), site), *game, paste[0]))
    plain, plain_cpu, wall, cpu, submission = (statistics.median(column) for column in zip(*rows[1:]))
    return f"{plain:.2f} | {wall:.2f} | {wall / plain:.1f} | {cpu / plain_cpu:.1f} | {submission:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=list(LANGUAGES), metavar="EXTENSION")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    print("language | project | plain, s | first game, s | ratio | ratio of processor time | submission, s")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = f"{scratch}/cache"
        for extension in arguments.languages:
            for name, size in SIZES.items():
                print(f"{extension} | {name} | {measure(extension, size, arguments.rounds, Path(scratch))}", flush=True)


if __name__ == "__main__":
    main()
