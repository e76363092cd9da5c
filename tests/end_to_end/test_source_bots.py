"""A bot given as one source file, in each language."""
import shutil

from harness import LOOSE_CLOCK, PetriTest

CPP = '#include <cstdio>\nint main() { for (int i = 0; i < 100; ++i) std::puts("WAIT"); }\n'
JAVASCRIPT = """readline();
for (;;) {
  for (let left = +readline() + 3; left > 0; left--) readline();
  console.log("WAIT");
}
"""
JAVA = 'class Player { public static void main(String[] a) { System.out.print("WAIT é\\n".repeat(100)); } }\n'
RUST = 'fn main() { for _ in 0..100 { println!("WAIT"); } }\n'


class SourceBots(PetriTest):
    def plays(self, tool, name, source):
        if not shutil.which(tool):
            self.skipTest(f"{tool} is not installed")
        self.write(name, "\ufeff" + source.replace("\n", "\r\n"))
        result = self.petri_json("match", name, "wait", *LOOSE_CLOCK)
        self.assertEqual((result["turns"], result["players"][0]["status"]), (100, "ok"), result["end"])

    def test_python(self):
        self.plays("python3", "my bot.PY", 'print("WAIT\\n" * 100)\n')

    def test_an_executable_script_runs_where_it_is(self):
        self.write("bot/answers.py", 'ALL = "WAIT\\n" * 100')
        self.write("bot/main.py", "#!/usr/bin/env python3\nimport answers\nprint(answers.ALL)").chmod(0o755)
        self.assertEqual(self.petri_json("match", "bot/main.py", "wait", *LOOSE_CLOCK)["turns"], 100)

    def test_javascript_has_readline(self):
        self.plays("node", "bot.js", JAVASCRIPT)

    def test_java_may_have_any_file_name(self):
        self.plays("javac", "Version2.java", JAVA)

    def test_rust(self):
        self.plays("rustc", "bot.rs", RUST)

    def test_cpp_is_built_once_for_each_content(self):
        self.plays("g++", "bot.cpp", CPP)
        self.write("copy.cpp", CPP)
        self.assertNotIn("Building", self.petri("match", "copy.cpp", "wait", *LOOSE_CLOCK).stderr)
        self.write("bot.cpp", CPP.replace("100", "5"))
        self.assertEqual(self.petri_json("match", "bot.cpp", "wait", *LOOSE_CLOCK)["turns"], 6)

    def test_a_compile_error_is_shown_once_under_the_users_name(self):
        self.write("broken.cpp", "int f() {}\nint main() {}\n")
        run = self.petri("match", "broken.cpp", "broken.cpp", status=2)
        self.assertEqual(run.stderr.count("broken.cpp:1:10: error"), 1, run.stderr)
        self.assertEqual(list(self.folder.glob("cache/petri/*/bot*")), [])

    def test_a_lone_cpp_file_plays_as_its_submission_does_and_keeps_its_lines(self):
        self.write("mine.cpp",
                   "\n\n#include <cassert>\n\n\nint main() { int n = 3; assert(!__builtin_constant_p(n)); }")
        for _ in range(2):
            self.assertRegex(self.petri_json("match", "mine.cpp", "wait", *LOOSE_CLOCK)["end"], r"at mine\.cpp:6$")
        pasted = self.petri("submission", "mine.cpp").stdout
        self.assertEqual([path.read_text() for path in self.folder.glob("cache/petri/*/bot.cpp")], [pasted])
        self.assertEqual(self.petri("submission", self.write("paste.cpp", pasted)).stdout, pasted)

    def test_a_program_with_a_built_ins_name_is_not_replaced_by_it(self):
        for path in ("search", "tools/dijkstra"):
            self.write(path, "#!/bin/sh\nexit 7\n").chmod(0o755)
        self.env["PATH"] = f"{self.folder / 'tools'}:{self.env['PATH']}"
        for bot, ways in (("search --evals 1", "builtin:search .* ./search"), ("dijkstra", "tools/dijkstra")):
            self.assertRegex(self.petri("match", bot, "wait", status=2).stderr, ways)
        players = self.petri_json("match", "./search", "builtin:search --evals 1", *LOOSE_CLOCK)["players"]
        self.assertEqual([player["status"] for player in players], ["crash", "ok"])
        self.petri("league", "add", "builtin:search --level 2")
        self.petri("league", "add", "random")
        self.assertIn("Bringing in level", self.petri("league", "run", "--games=30", *LOOSE_CLOCK).stderr)
        self.petri("wood", "wait", "--league=1", "--pairs=1", *LOOSE_CLOCK)
