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
