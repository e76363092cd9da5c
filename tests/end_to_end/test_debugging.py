"""Where a crash in C or C++ is said to be, `petri build`, and a rerun's times."""
import shlex
import shutil
import subprocess

from harness import LOOSE_CLOCK, PetriTest

MAIN = """#include <cstdio>
#include "board.h"
int main() {
    std::printf("WAIT %d\\n", parent_of(std::getchar()));
}
"""
BOARD = """#include "board.h"
int* volatile parents = nullptr;
int parent_of(int organ) {
    return parents[organ];
}
"""
PADDING = "".join(f"inline int pad{n}(){' ' * 400}{{ return {n}; }}\n" for n in range(300))


class Debugging(PetriTest):
    def setUp(self):
        super().setUp()
        self.write("my bot/main.cpp", MAIN)
        self.write("my bot/board.h", "int parent_of(int organ);\n")
        self.write("my bot/board.cpp", BOARD)

    def end_of(self, bot):
        return self.petri_json("match", bot, "wait", *LOOSE_CLOCK)["end"]

    def test_a_crash_is_placed_with_its_callers_even_in_a_squeezed_file(self):
        for padding in ("", PADDING):
            self.write("my bot/board.h", "int parent_of(int organ);\n" + padding)
            self.assertRegex(self.end_of("my bot/main.cpp"),
                             r"\(SIGSEGV\), at my bot/board.cpp:4, called from my bot/main.cpp:4$")

    def test_an_exception_and_a_full_stack_are_placed(self):
        self.write("far.cpp", "#include <vector>\nint main() {\n    return std::vector<int>(1).at(7);\n}\n")
        self.assertRegex(self.end_of("far.cpp"), r"_M_range_check.*, at far.cpp:3$")
        self.write("deep.c", "int down(int n) { return down(n + 1) + 1; }\nint main(void) { return down(0); }\n")
        self.assertRegex(self.end_of("deep.c"), r"at deep.c:1$")

    def test_a_version_in_a_league_is_placed_when_its_files_are_gone(self):
        self.write("my bot/main.cpp", MAIN.replace("{\n", '{ std::puts("WAIT");\n'))
        self.petri("league", "add", "my bot/main.cpp", "--name=v1")
        shutil.rmtree(self.folder / "my bot")
        self.assertIn("at my bot/board.cpp:4", self.end_of("v1"))

    def test_gdb_shows_the_users_own_line_and_nothing_is_built_twice(self):
        if not shutil.which("gdb"):
            self.skipTest("gdb is not installed")
        self.end_of("my bot/main.cpp")
        build = self.petri("build", "my bot/main.cpp")
        self.assertEqual(build.stderr + self.petri("submission", "my bot/main.cpp").stderr, "")
        self.write("lone.cpp", "#include <cstdio>\n\nint main() { return std::getchar(); }\n")
        for command, place, code in ((build.stdout, "board.cpp:4", "4\t    return parents[organ];"),
                                     (self.petri("build", "lone.cpp").stdout, "lone.cpp:3", "3\tint main()")):
            listing = subprocess.run(["gdb", "-batch", "-ex", f"list {place}", *shlex.split(command)], cwd="/",
                                     capture_output=True, text=True)
            self.assertIn(code, listing.stdout, listing.stderr)

    def test_a_debug_build_finds_what_would_pass_unseen(self):
        self.write("my bot/board.cpp", BOARD.replace("nullptr", "new int[1]").replace("[organ]", "[1 + organ * 0]"))
        self.assertNotIn("board.cpp", self.end_of("my bot/main.cpp"))
        command = self.petri("build", "my bot/main.cpp", "--debug").stdout.strip()
        self.assertRegex(self.end_of(command), r"heap-buffer-overflow, at .*board.cpp:4, called from .*main.cpp:4$")

    def test_build_gives_any_bots_command_with_its_words_whole(self):
        self.write("echo.py", "import sys\nprint(sys.argv[1], sys.flags.dev_mode)")
        for flags, checks in (((), False), (("--debug",), True)):
            command = self.petri("build", "echo.py '$HOME; a'", *flags).stdout
            self.assertEqual(subprocess.check_output(command, shell=True, text=True), f"$HOME; a {checks}\n")
        self.assertIn("--strategy wait", self.petri("build", "wait").stdout)
        self.assertIn("--debug needs a source file", self.petri("build", "wait", "--debug", status=2).stderr)

    def test_a_rerun_gives_each_turns_time(self):
        self.petri("match", "wait", "wait", "--log=game.json", *LOOSE_CLOCK)
        bot = self.mock_bot("""
            for turn in turns():
                time.sleep(0.2 * (turn == 2))
                say("WAIT")
            """)
        rerun, = self.petri_json("replay", "game.json", "--rerun", bot, "--seat=0", "--turn=3")["reruns"]
        self.assertEqual(len(rerun["ms"]), 3)
        self.assertGreater(rerun["ms"][1], 100)
