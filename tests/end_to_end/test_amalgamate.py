"""scripts/amalgamate.py, and its result built as CodinGame builds it."""
import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from harness import BUILD, LOOSE_CLOCK, ROOT, PetriTest, bound_by_permissions, on_a_full_disk

COMPILER = "g++-11" if shutil.which("g++-11") else "g++"
PROCESSOR = [] if "avx2" in Path("/proc/cpuinfo").read_text() else ["-DNO_AVX2"]


class Amalgamate(PetriTest):
    def amalgamate(self, *arguments, status=0, **options):
        run = subprocess.run([sys.executable, "-B", ROOT / "scripts/amalgamate.py", *arguments], cwd=self.folder,
                             capture_output=True, text=True, env={**self.env, "PETRI_BUILD": str(BUILD)},
                             **options)
        self.assertEqual(run.returncode, status, run.stderr)
        return run.stderr if status else run.stdout

    def built(self, source, standard="gnu++17"):
        subprocess.run([COMPILER, f"-std={standard}", "-g", "-pthread", "-Werror=return-type", "-o", "built",
                        *PROCESSOR, self.write("one.cpp", source)], cwd=self.folder, check=True)
        return self.folder / "built"

    def output_of(self, *arguments):
        return subprocess.check_output([self.built(self.amalgamate(*arguments))], text=True)

    def answers(self, bot, seed):
        self.petri("match", bot, "random", "--seed", seed, "--log=game.json", *LOOSE_CLOCK)
        return [turn["players"][0]["lines"] for turn in json.loads((self.folder / "game.json").read_text())["turns"]]

    def test_the_dijkstra_submission_answers_as_petri_bot_does(self):
        source = self.amalgamate("--strategy", "dijkstra")
        self.assertNotIn("kPackedWeights", source)
        for standard in ("gnu++17", "gnu++20"):
            bot = shlex.quote(str(self.built(source, standard)))
            for seed in (1, 2, 3):
                self.assertEqual(self.answers(bot, seed), self.answers("dijkstra", seed))

    def test_optimize_comes_before_every_include_and_target_after(self):
        lines = self.amalgamate("--strategy", "dijkstra").splitlines()
        includes = [number for number, line in enumerate(lines) if line.startswith("#include")]
        target = next(number for number, line in enumerate(lines) if line.startswith("#pragma GCC target"))
        self.assertEqual(lines[0], '#pragma GCC optimize("O3,inline")')
        self.assertLess(max(includes), target)

    def test_a_users_bot_is_bundled_whatever_its_includes_look_like(self):
        self.write("include/value.h", "\ufeff#ifndef V\r\n#define V\r\n#include <cstdio>\r\nint value();\r\n#endif\r\n")
        self.write("src/value.cpp", '#include "value.h"\nint value() { return 1\'000; }\n'.encode("utf-16"))
        self.write("src/bare.h", "#pragma once\nint bare = 7;")
        self.write("src/main.cpp", """
            #ifdef LOCAL
            #include "bare.h"
            #include "only_on_my_machine.h"
            #endif
            #include <value.h>
            #  include "bare.h"  // again below, along another path
            #include "../src/./bare.h"
            #include "shared/game/distances.h"
            // #include "a.h"
            /*
            #include "b.h"
            */
            const char* text = R"x(
            #include "c.h" )" // kept
            )x";
            const char quote = '"', *slash = "/*";
            #include "shared\\game\\constants.h"
            int main() {
                const petri::Distances distances(petri::CellMap<int>(3, 1, 1), {{0, 0}});
                std::printf("%d %d %d %d%s", value(), bare, distances[{2, 0}], petri::kLastTurn, text);
            }""")
        self.assertEqual(self.output_of("src/main.cpp", "-I", "include").split(),
                         ["1000", "7", "2", "100", "#include", '"c.h"', ')"', "//", "kept"])

    def test_comments_are_dropped_to_fit_but_literals_are_not_touched(self):
        self.write("main.cpp", f'#include <cstdio>\n// {"x" * 100_000}\nint main() {{ std::puts(R"(a\n  // b)"); }}')
        self.assertEqual(self.output_of("main.cpp"), "a\n  // b\n")

    def test_the_limit_counts_utf16_units(self):
        self.write("fits.cpp", f'auto s = "{"字" * 99_000}"; int main() {{}}')
        self.amalgamate("fits.cpp")
        self.write("kept.cpp", "old")
        self.write("large.cpp", f'auto s = "{"😀" * 50_000}"; int main() {{}}')
        self.assertIn("limit is 100000", self.amalgamate("large.cpp", "-o", "kept.cpp", status=2))
        self.assertEqual((self.folder / "kept.cpp").read_text(), "old")

    def test_what_codingame_lacks_is_refused_with_its_line(self):
        for include, cause in (('"gone.h"', "(?s):3:.*gone.h.*-I FOLDER"),
                               ("<fmt/core.h>", ": line 3: .*not in the standard")):
            self.write("main.cpp", f"/*\n*/\n#include {include}\n")
            self.assertRegex(self.amalgamate("main.cpp", status=2), cause.replace(":", "main.cpp:", 1))

    def test_a_literal_that_is_not_utf8_is_refused_but_a_comment_is_not(self):
        self.write("main.cpp", b"// caf\xe9\nint main() {}")
        self.amalgamate("main.cpp")
        self.write("main.cpp", b'\nint main() { return sizeof "caf\xe9"; }')
        self.assertIn("main.cpp: line 2: not valid UTF-8", self.amalgamate("main.cpp", status=2))

    def test_a_full_disk_leaves_the_old_file(self):
        self.write("out/kept.cpp", "old")
        self.write("main.cpp", "int main() {}")
        for bot in (["main.cpp"], ["--strategy=wait"]):
            self.amalgamate(*bot, "-o", "out/kept.cpp", status=2, preexec_fn=on_a_full_disk)
        self.assertEqual([file.read_text() for file in (self.folder / "out").iterdir()], ["old"])

    def test_a_read_only_file_is_not_replaced_and_a_private_one_stays_private(self):
        self.write("main.cpp", "int main() {}")
        file = self.write("kept.cpp", "old")
        file.chmod(0o444)
        refusal = self.amalgamate("main.cpp", "-o", "kept.cpp", status=2, preexec_fn=bound_by_permissions)
        self.assertIn("cannot write kept.cpp: Permission denied", refusal)
        file.chmod(0o600)
        self.amalgamate("main.cpp", "-o", "kept.cpp")
        self.assertEqual((file.stat().st_mode & 0o777, file.read_text()[:7]), (0o600, "#pragma"))

    def test_it_never_overwrites_the_bot(self):
        self.write("main.cpp", '#include "own.h"\nint main() {}')
        self.write("own.h", "// mine")
        for file in ("./main.cpp", "own.h"):
            self.assertIn("will not write over", self.amalgamate("main.cpp", "-o", file, status=2))
        self.assertEqual((self.folder / "own.h").read_text(), "// mine")
