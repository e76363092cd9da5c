"""petri submission on a user's C++ project, and such a project as a BOT."""
import json
import re
import shutil
import subprocess
from pathlib import Path

from harness import FIXTURES, LOOSE_CLOCK, PetriTest

COMPILER = "g++-11" if shutil.which("g++-11") else "g++"
HAS_AVX2 = "avx2" in Path("/proc/cpuinfo").read_text()
PADDING = "".join(f"static inline int pad{n}(){' ' * 400}{{ return {n}; }}\n" for n in range(300))
SQUEEZED_TOO = ("stringified", "names-made-from-lines", "scoped-pragma", "header-included-twice", "ndebug-lost")


def sections(text, mark):
    parts = re.split(rf"^{mark} (.*)\n", text, flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2]))


class Projects(PetriTest):
    """Each prints the same as one file, or is refused with the cause."""

    def check(self, files, padding):
        if not HAS_AVX2 and any("immintrin" in text for text in files.values()):
            self.skipTest("needs AVX2")
        main = next(name for name in files if Path(name).name == "main.cpp")
        for name, text in files.items():
            self.write(name, text + padding * (name == main))
        run = self.petri("submission", main, *files.get("flags", "").split(), "-o", "out/one.cpp",
                         status=2 if "refusal" in files else 0)
        if "refusal" in files:
            self.assertRegex(run.stderr, files["refusal"].strip())
            self.assertFalse((self.folder / "out/one.cpp").exists())
            return
        self.assertLess((self.folder / "out/one.cpp").stat().st_size, 3000 + len(padding) // 5)
        subprocess.run([COMPILER, "-std=gnu++17", "-w", *["-DNO_AVX2"] * (not HAS_AVX2), "one.cpp", "-o", "one"],
                       cwd=self.folder / "out", check=True)
        self.assertEqual(subprocess.check_output([self.folder / "out/one"], text=True), files["expected"])


def add_test(name, files, padding=""):
    setattr(Projects, "test_" + name.replace("-", "_"), lambda self: self.check(files, padding))


for project, content in sections((FIXTURES / "bundles.txt").read_text(), "===").items():
    add_test(project, sections(content, "---"))
    if project in SQUEEZED_TOO:
        add_test(project + "_squeezed", sections(content, "---"), PADDING)


class AsABot(PetriTest):
    MAIN = '#include <cstdio>\n#include "turns.h"\nint main() { for (int i = turns(); i--;) std::puts("WAIT"); }\n'

    def project(self, folder):
        self.write(f"{folder}/src/main.cpp", self.MAIN)
        self.write(f"{folder}/include/turns.h", "int turns();\n")
        self.write(f"{folder}/src/turns.cpp", "int turns() { return 100; }\n")
        return f"{folder}/src/main.cpp"

    def play(self, bot):
        run = self.petri("match", bot, "wait", "--json", *LOOSE_CLOCK)
        return json.loads(run.stdout)["turns"], run.stderr

    def test_a_project_is_built_again_only_when_one_of_its_files_changes(self):
        main = self.project('my "bot" é')
        self.assertEqual(self.play(main)[0], 100)
        self.assertEqual(self.play(main), (100, ""))
        self.write('my "bot" é/src/turns.cpp', "int turns() { return 5; }\n")
        self.assertEqual(self.play(main)[0], 6)

    def test_a_project_is_the_same_version_wherever_it_is(self):
        for shard, folder in ((1, "here"), (2, "far/away")):
            self.petri("tournament", self.project(folder), "wait", "--pairs=2", f"--shard={shard}/2", f"--out={shard}",
                       *LOOSE_CLOCK)
        self.assertEqual(self.petri_json("report", "1", "2")["games"], 4)
        self.write("here/include/turns.h", "int turns();\nint unused();\n")
        self.petri("tournament", "here/src/main.cpp", "wait", "--pairs=2", "--shard=1/2", "--out=1", *LOOSE_CLOCK,
                   status=2)

    def test_a_file_that_would_build_alone_plays_as_its_submission_with_the_header_that_it_finds(self):
        self.write("turns.h", "#define TURNS 5\n")
        self.write("main.cpp", '#if __has_include("turns.h")\n#include "turns.h"\n#else\n#define TURNS 100\n#endif\n'
                   + self.MAIN.replace('#include "turns.h"', "").replace("turns()", "TURNS"))
        self.petri("submission", "main.cpp", "-o", "site/paste.cpp")
        self.assertEqual((self.play("main.cpp")[0], self.play("site/paste.cpp")[0]), (6, 6))
