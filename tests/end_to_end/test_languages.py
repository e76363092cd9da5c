"""Each language: its starter, a project of several files, and what a crash or a compiler's message says."""
import shlex
import shutil
import subprocess
import textwrap

from harness import LOOSE_CLOCK, PetriTest


class LanguageTest(PetriTest):
    tool = None

    def setUp(self):
        if not shutil.which(self.tool):
            self.skipTest(f"{self.tool} is not installed")
        super().setUp()

    def check_starter(self, extension):
        self.petri("new", extension)
        result = self.petri_json("match", f"bot.{extension}", "wait", "--league=1", "--seed=1", *LOOSE_CLOCK)
        self.assertEqual((result["winner"], result["players"][0]["status"]), (0, "ok"), result["end"])

    def check_project(self, files, crash):
        """The first file is the main one. The bot answers `WAIT 42`, and then crashes."""
        for name, text in files.items():
            self.write(f"my project/{name}", textwrap.dedent(text).lstrip("\n"))
        main = self.folder / "my project" / next(iter(files))
        log = self.petri("match", main.relative_to(self.folder), "wait", "--log=-", *LOOSE_CLOCK).stdout
        self.assertIn('"lines":["WAIT 42"]', log)
        self.assertRegex(log.splitlines()[-1], crash)
        beside = self.write(main.with_stem("paste"), self.petri("submission", main).stdout)
        self.assertEqual(self.petri("submission", beside).stdout, beside.read_text())
        beside.unlink()
        one_file = self.write(f"alone/one{main.suffix}", self.petri("submission", main).stdout)
        shutil.rmtree(self.folder / "my project")
        self.assertIn('"lines":["WAIT 42"]', self.petri("match", one_file, "wait", "--log=-", *LOOSE_CLOCK).stdout)

    def answer_of(self, files, status=0):
        """The first file is the main one. Returns the log, or the error."""
        for name, text in files.items():
            self.write(name, text)
        run = self.petri("match", next(iter(files)), "wait", "--log=-", *LOOSE_CLOCK, status=status)
        return run.stderr if status else run.stdout

    def refusal_of(self, files):
        """What `petri submission` says, having written nothing."""
        for name, text in files.items():
            self.write(name, text)
        said = self.petri("submission", next(iter(files)), "-o", "paste", status=2).stderr
        self.assertFalse((self.folder / "paste").exists())
        return said


class CFamily(LanguageTest):
    tool = "g++"

    def test_starters(self):
        self.check_starter("c")
        self.check_starter("cpp")

    def test_output_arrives_unflushed_and_crypt_is_there(self):
        for name in ("lazy.c", "lazy.cpp"):
            self.write(name, '#include <crypt.h>\n#include <stdio.h>\n#include <unistd.h>\n'
                       'int main(void) { crypt("a", "bc"); for (int i = 0; i < 100; ++i) puts("WAIT"); pause(); }\n')
            self.assertEqual(self.petri_json("match", name, "wait", *LOOSE_CLOCK)["turns"], 100)

    def test_a_source_without_a_header_is_taken_in_and_a_projects_assertion_is_named(self):
        self.assertIn("WAIT 3", self.answer_of({
            "a/main.cpp": '#include <cstdio>\nint think();\nint main() { std::printf("WAIT %d\\n", think()); }',
            "a/think.cpp": "int think() { return 3; }"}))
        self.assertRegex(self.answer_of({
            "b/main.cpp": '#include <cassert>\n#include "d.h"\nint main() { assert(D == 1); }',
            "b/d.h": "#define D 2"}), r"Assertion `D == 1' failed, at b/main.cpp:3")

    def test_c_project(self):
        self.check_project({
            "main.c": '#include <stdio.h>\n#include "sums.h"\nint main(void) {\nprintf("WAIT %d\\n", total());\n'
                      "return fail(0) + 1; }",
            "sums.h": "int total(void);\nint fail(volatile int* cell);",
            "sums.c": """
                #include <stdlib.h>
                int total(void) { int* new = malloc(4); *new = 38 + sizeof('a'); return *new; }
                int fail(volatile int* cell) { return *cell; }
                """,
        }, "at my project/sums.c:3, called from my project/main.c:5")

    def test_c_among_cpp_stays_c_unless_it_is_called_as_cpp(self):
        main = '#include <cstdio>\n%s int think();\nint main() { std::printf("WAIT %%d\\n", think()); }'
        self.assertIn("WAIT 4", self.answer_of({
            "a/main.cpp": main % 'extern "C"',
            "a/think.c": "#include <stdlib.h>\n#include <math.h>\n"
                         "int think(void) { double* restrict x = malloc(8); *x = -2.5; return 2 * abs(*x); }"}))
        self.assertIn("WAIT 5", self.answer_of({"b/main.cpp": main % "", "b/think.c": "int think() { return 5; }"}))
        self.assertIn("C must also be valid C++", self.answer_of({
            "c/main.cpp": main % 'extern "C"', "c/think.c": "int think(void) { int new = 1; return new; }"}, status=2))

    def test_a_data_file_that_is_opened_after_the_first_input_is_named(self):
        files = {"main.cpp": '#include <cstdio>\nint main() { std::getchar(); std::fopen("net.bin", "r"); }'}
        self.assertIn("reads 'net.bin'", self.refusal_of({**files, "net.bin": "1"}))
        self.write("main.cpp", files["main.cpp"].replace('"r"', '"w"'))
        self.petri("submission", "main.cpp")
        self.assertEqual((self.folder / "net.bin").read_text(), "1")


class Python(LanguageTest):
    tool = "python3"

    def test_starter(self):
        self.check_starter("py")

    def test_project(self):
        self.check_project({
            "main.py": """
                from __future__ import annotations
                import json
                from brain.plans import *
                if __name__ == "__main__":
                    print("WAIT", json.dumps(sums.total()), flush=True)
                    sums.fail()
                """,
            "brain/plans/__init__.py": "__all__ = ['sums']",
            "brain/plans/sums.py": r'''
                from .. import texts
                def total():
                    """Adds up."""
                    return 37 + len(texts.QUOTES + "\\")
                def fail():
                    return [][1]
                ''',
            "brain/texts.py": "QUOTES = '''é\\''' ''' + \"\"\"\"\"\"\nQUOTES = QUOTES[:4]",
            "json/notes.txt": "A folder that is no package.",
            "unused.py": "broken(",
        }, "IndexError: list index out of range, at brain/plans/sums.py:6")

    def test_a_module_is_the_one_that_python_would_take(self):
        self.assertIn("WAIT own tuned lib src", self.answer_of({
            "src/main.py": "import os, sys\nHERE = os.path.dirname(__file__)\nLIB = os.path.join(HERE, '..', 'lib')\n"
                           "sys.path.insert(0, HERE + '/tuned')\nsys.path.append(LIB)\n"
                           "import colorsys, params, far, queue, src.near\n"
                           "print('WAIT', colorsys.X, params.X, far.X, src.near.X)",
            "src/colorsys.py": "X = 'own'", "src/params.py": "X = 'plain'", "src/tuned/params.py": "X = 'tuned'",
            "lib/far.py": "X = 'lib'", "lib/queue.py": "broken(", "src/near.py": "X = 'src'"}))

    def test_a_bot_that_is_run_as_a_module_keeps_its_imports(self):
        self.assertIn("WAIT 24", self.answer_of({
            "bots/main.py": "from common.grid import W\ntry: import local\nexcept ImportError: print('WAIT', W)",
            "common/grid.py": "W = 24", "local.py": "broken("}))
        self.assertIn("WAIT 12", self.answer_of({
            "bot/main.py": "from .grid import H\nprint('WAIT', H)", "bot/grid.py": "H = 12"}))
        self.assertIn("WAIT own", self.answer_of({
            "v2/main.py": "from lib.brain import X\nprint('WAIT', X)", "v2/lib/brain.py": "X = 'own'",
            "lib/__init__.py": "", "lib/brain.py": "X = 'above'"}))

    def test_a_path_is_taken_from_the_environment_or_from_any_module_and_a_name_may_be_computed(self):
        self.env["PYTHONPATH"] = str(self.folder / "far/lib")
        self.assertIn("WAIT far near", self.answer_of({
            "bot/main.py": "import far, paths\nprint('WAIT', far.X, __import__('ne' + 'ar').X)",
            "bot/paths.py": "import sys\nsys.path += [__file__.rpartition('/')[0] + '/../deep/er']",
            "far/lib/far.py": "X = 'far'", "deep/er/near.py": "X = 'near'"}))
        self.write("alone/one.py", self.petri("submission", "bot/main.py").stdout)
        run = subprocess.run(["python3", "-I", "one.py"], cwd=self.folder / "alone", capture_output=True, text=True)
        self.assertEqual(run.stdout, "WAIT far near\n", run.stderr)

    def test_an_import_that_the_site_lacks_is_refused_unless_it_is_optional(self):
        late = "def think():\n    import tactcis\nfor _ in range(999): input()\n"
        self.assertIn("a.py:2 imports tactcis", self.refusal_of({"a.py": late + "think()"}))
        self.assertIn("imports own.gone", self.refusal_of({"b.py": "from own.gone import X", "own/there.py": ""}))
        self.write("c.py", late + "if input() == 'plot': think()\ntry: import rich\nexcept: pass\nimport numpy")
        self.petri("submission", "c.py")

    def test_a_file_that_is_missed_or_read_only_if_it_is_there_is_named(self):
        self.assertIn("gone.txt", self.refusal_of({"a.py": "open('gone.txt')"}))
        self.assertIn("reads 'data/w.txt'", self.refusal_of({
            "b.py": "import os\nif os.path.exists('data/w.txt'): open('data/w.txt')", "data/w.txt": "1"}))

    def test_a_coding_line_is_obeyed(self):
        text = "# coding: latin-1\nprint('WAIT', ord('é'))".encode("latin-1")
        self.assertIn("WAIT 233", self.answer_of({"lone.py": text}))
        self.assertIn("WAIT 233", self.answer_of({"main.py": "import lone"}))

    def test_an_error_that_was_caught_is_not_blamed(self):
        log = self.answer_of({"bot.py": "import sys, traceback\ntry: 1 / 0\nexcept: traceback.print_exc()\nexit('no')"})
        self.assertIn("its last stderr was 'no'", log)

    def test_a_lone_file_is_named_in_its_crash_and_submitted_as_it_is(self):
        source = self.write("mine.py", "import json\njson.loads('')\n")
        self.assertRegex(self.petri_json("match", "mine.py", "wait", *LOOSE_CLOCK)["end"], "JSONDecode.*at mine.py:2$")
        self.assertEqual(self.petri("submission", "mine.py").stdout, source.read_text())

    def test_a_fault_in_a_module_is_named_and_nothing_is_written(self):
        self.write("main.py", "import helper")
        self.write("helper.py", "\nbroken(")
        self.assertIn('helper.py", line 2', self.petri("submission", "main.py", "-o", "one.py", status=2).stderr)
        self.assertFalse((self.folder / "one.py").exists())
        self.write("helper.py", "")
        self.assertIn("will not write over", self.petri("submission", "main.py", "-o", "helper.py", status=2).stderr)

    def test_a_bot_too_large_for_the_site_is_told_so_when_it_plays(self):
        self.write("large.py", "print('WAIT')  # " + "x" * 100_000)
        self.assertIn("CodinGame takes only 100000", self.petri("match", "large.py", "wait", *LOOSE_CLOCK).stderr)
        self.petri("submission", "large.py", status=2)

    def test_new_takes_a_name_alone_for_the_file_and_its_language(self):
        for word in ("mine.py", ".py"):
            self.petri("new", word)
        self.assertEqual(sorted(path.name for path in self.folder.glob("*.py")), ["bot.py", "mine.py"])
        self.assertIn("end in .py", self.petri("new", "mine.py", "other.go", status=2).stderr)

    def test_new_overwrites_nothing_and_a_missing_toolchain_is_named(self):
        self.write("bot.py", "mine")
        for arguments, cause in ((("py",), "there already"), (("cobol",), ".cpp, "), (("go", "x.py"), "end in .go")):
            self.assertIn(cause, self.petri("new", *arguments, status=2).stderr)
        self.petri("new", "go")
        self.env["PATH"] = str(self.folder)
        self.assertIn("install Debian's golang-go", self.petri("match", "bot.go", "wait", status=2).stderr)


class Node(LanguageTest):
    tool = "node"

    def test_starters(self):
        self.check_starter("js")
        self.check_starter("ts")

    def test_javascript_project(self):
        self.check_project({
            "src/index.js": 'import {total, fail} from "./sums";\nputstr(`WAIT ${total}\\n`);\nfail();',
            "src/sums.js": 'export const total = require("../old.cjs") + 2;\nexport const fail = () => null.size;',
            "old.cjs": "module.exports = 40;",
        }, r"TypeError: Cannot read properties of null .*, at my project/src/sums.js:2")

    def test_typescript_project(self):
        self.check_project({
            "main.ts": 'import {Sum, fail} from "./sums";\nconst total: number = Sum.Total;\n'
                       "print(`WAIT ${total}`);\nfail();",
            "sums.ts": 'export enum Sum {Total = 42}\nexport function fail(): never { throw new RangeError("far"); }',
        }, "RangeError: far, at my project/sums.ts:2")

    def test_modules_stay_strict_and_an_optional_one_may_be_missing(self):
        self.assertIn("TypeError: Cannot assign", self.answer_of({
            "main.js": 'import {fixed} from "./fixed";\nfixed.size = 2;',
            "fixed.js": "export const fixed = Object.freeze({size: 1});"}))
        self.assertIn("1: Late", self.answer_of({
            "lone.js": 'if (process.env.LOCAL) require("./debug");\nclass Late extends Error {}\nthrow new Late();'}))
        self.write("types.ts", "export type Size = number;")
        self.write("typed.ts", 'import type {Size} from "./types";\nconst size: Size = 1;\nprint(size);')
        self.assertNotIn("./types", self.petri("submission", "typed.ts").stdout)

    def test_a_class_keeps_its_name_and_a_package_loses_what_is_not_used(self):
        self.assertIn("WAIT Root 1", self.answer_of({
            "main.js": 'import {Root} from "./root";\nimport {one} from "kit";\nprint("WAIT", Root.name, one());',
            "root.js": "export class Root { static first = new Root(); }",
            "node_modules/kit/package.json": '{"main": "old.js", "module": "new.js"}',
            "node_modules/kit/old.js": "exports.one = () => 1; exports.spare = () => 2;",
            "node_modules/kit/new.js": "export const one = () => 1, spare = () => 2;"}))
        self.assertNotIn("spare", self.petri("submission", "main.js").stdout)

    def test_namespaces_are_joined_and_the_site_is_told_not_to_check_types(self):
        self.check_project({
            "main.ts": '/// <reference path="lib/sums.ts" />\nprint(`WAIT ${Bot.total}`);\nBot.fail();\n'
                       "namespace Bot {\nexport const late = 1;\n}",
            "lib/sums.ts": "/// <reference path='half.ts' />\nnamespace Bot { export const total = 2 * half;\n"
                           'export function fail() { throw new RangeError("far"); } }',
            "lib/half.ts": "namespace Bot { export const half: string = 21; }",
        }, "RangeError: far, at my project/lib/sums.ts:3")
        self.assertTrue((self.folder / "alone/one.ts").read_text().startswith("// @ts-nocheck\n"))

    def test_scripts_that_an_out_file_joins_are_joined(self):
        if not shutil.which("tsc"):
            self.skipTest("tsc is not installed")
        self.assertIn("WAIT 1", self.answer_of({
            "main.ts": "print('WAIT', Object.keys(new Bot.Cell()).length);",
            "cell.ts": "namespace Bot { export class Cell { owner: number; } }",
            "tsconfig.json": '{"compilerOptions": {"outFile": "bot.js"}, "files": ["cell.ts", "main.ts"]}'}))

    def test_a_long_file_loses_its_indentation_unless_a_string_would(self):
        padding = f"{' ' * 50}// {'x' * 50}\n" * 1000
        self.assertIn("at long.js:1001", self.answer_of({"long.js": padding + "  throw 1;"}))
        self.assertLess(len(self.petri("submission", "long.js").stdout), 1100)
        self.assertIn("WAIT 3", self.answer_of({"long.js": padding + "print('WAIT', `\n  `.length);"}))

    def test_a_module_that_is_missed_at_the_start_is_refused(self):
        self.assertIn("Cannot find module './gone'", self.refusal_of({"main.js": 'require("./gone");'}))

    def test_a_module_that_asks_for_its_own_address_is_refused(self):
        self.assertIn("import.meta", self.answer_of({
            "main.mjs": 'import {W} from "./grid.mjs";\nif (import.meta.url) console.log(W);',
            "grid.mjs": "export const W = 3;"}, status=2))

    def test_a_crash_names_the_line_and_node_alone_is_told_of_readline(self):
        self.write("mine.js", "readline();\nthrow 'a tantrum';\n")
        self.assertRegex(self.petri_json("match", "mine.js", "wait", *LOOSE_CLOCK)["end"], "a tantrum, at mine.js:2$")
        self.assertIn("Name the file alone", self.petri_json("match", "node mine.js", "wait", *LOOSE_CLOCK)["end"])


class Java(LanguageTest):
    tool = "javac"

    def test_starter(self):
        self.check_starter("java")

    def test_project(self):
        self.check_project({
            "src/app/Main.java": """
                package app;
                import java.util.*;
                import app.model.Board.Side;
                import static app.model.Board.Side.*;
                import static app.model.Rules.*;
                public class Main {
                    public static void main(String[] args) {
                        Side side = LEFT;
                        switch (side) { case RIGHT, LEFT -> System.out.println("WAIT " + twice(HALF + Near.ZERO)); }
                        new app.model.Board().fail(new ArrayList<>(List.of(SIZES[0])));
                    }
                }
                """,
            "src/app/Near.java": 'package app;\nclass Near { static final int ZERO = "class X {".length() - 9; }',
            "src/app/model/Rules.java": """
                package app.model;
                public final class Rules {
                    public static final int ONE = 1, HALF = 20 + ONE;
                    public static final int[] SIZES = {1, 2};
                    public static int twice(int side) { return 2 * side; }
                }
                """,
            "src/app/model/Board.java": """
                package app.model;
                import java.util.List;
                public class Board {
                    public enum Side { LEFT, RIGHT }
                    public void fail(List<Integer> cells) { cells.get(7); }
                }
                """,
            "src/old/Near.java": "package old;\npublic class Near { broken }",
        }, "IndexOutOfBoundsException: .*, at my project/src/app/model/Board.java:5")

    def test_a_neighbour_is_taken_only_if_javac_would_read_it(self):
        player = "import java.util.*;\nclass Player { public static void main(String[] a) { %s } }"
        self.assertIn("WAIT 1", self.answer_of({
            "a/Player.java": player % 'int T = 1; System.out.println("WAIT " + T);', "a/T.java": "class T { broken }"}))
        self.assertIn("WAIT -7", self.answer_of({
            "b/Player.java": player % 'System.out.println("WAIT " + new Random().nextInt(9));',
            "b/Random.java": "class Random { int nextInt(int end) { return -7; } }"}))

    def test_a_name_keeps_its_meaning_though_it_is_also_imported(self):
        self.assertIn("WAIT 5 6", self.answer_of({
            "Main.java": "import static u.Config.*;\nclass Main extends Base { public static void main(String[] a) {\n"
                         "java.util.function.IntUnaryOperator area = width -> width * height;\n"
                         'System.out.println("WAIT " + depth + " " + area.applyAsInt(new Player().size)); } }',
            "Base.java": "class Base { static int depth = 5; }",
            "Player.java": "public class Player { int size; public Player() { size = 3; } }",
            "u/Config.java": "package u;\npublic class Config { public static int depth = 1, width = 9, height = 2; }"
        }))

    def test_classes_may_share_a_name_with_each_other_and_with_the_librarys(self):
        self.assertIn("WAIT 6 u v", self.answer_of({
            "Player.java": "import java.util.*;\nclass Player { public static void main(String[] a) {\n"
                           'System.out.println("WAIT " + new Random(1).nextInt(9) + u.Search.dice() + v.Random.V); } }',
            "u/Search.java": "package u;\npublic class Search { public static String dice() { return Random.U; } }",
            "u/Random.java": 'package u;\nclass Random { static String U = " u"; }',
            "v/Random.java": 'package v;\npublic enum Random { V; public String toString() { return " v"; } }'}))

    def test_only_a_module_that_the_build_names_is_taken_in(self):
        self.assertIn("WAIT named", self.answer_of({
            "bot/src/main/java/Player.java": "class Player { public static void main(String[] a) {\n"
                                             'System.out.println("WAIT " + lib.Rules.NAME); } }',
            "bot/pom.xml": "<project><dependency><artifactId>rules</artifactId></dependency></project>",
            **{f"{module}/src/main/java/lib/Rules.java":
               f'package lib;\npublic interface Rules {{ String NAME = "{name}"; }}'
               for module, name in (("old", "other"), ("rules", "named"))}}))

    def test_a_static_import_may_be_an_array_or_share_its_name_with_a_variable(self):
        self.assertIn("WAIT 3", self.answer_of({
            "Player.java": "import static u.Geo.*;\nclass Player { public static void main(String[] a) {\n"
                           "int one = DX[0], dist = dist(1, 3); Object root = u.Kind.Root, other = new m.Root();\n"
                           'System.out.println("WAIT " + (dist + one)); } }',
            "u/Kind.java": "package u;\npublic enum Kind { Root, Basic }",
            "m/Root.java": "package m;\npublic class Root {}",
            "u/Geo.java": "package u;\npublic class Geo { public static final int DX[] = {1, 0};\n"
                          "static java.util.function.BiFunction<int[], int[], Integer> gap;\n"
                          "public static int dist(int a, int b) { return b - a; } }"}))


class Kotlin(LanguageTest):
    tool = "kotlinc"

    def test_starter(self):
        self.check_starter("kt")

    def test_project(self):
        self.check_project({
            "bot/Main.kt": """
                package bot
                import bot.model.*
                import bot.model.Side.LEFT
                private val size = 2
                fun main() {
                    println("WAIT ${size * half() + (LEFT + 1) - bot.model.ONE}")
                    fail()
                }
                """,
            "bot/model/Sums.kt": """
                package bot.model
                private val size = 20 + ONE
                fun half() = "$size".toInt()
                fun fail(): Nothing = throw IllegalStateException("far")
                """,
            "bot/model/Side.kt": "package bot.model\nenum class Side { LEFT }\nval ONE = Side.values().size",
            "bot/model/Signs.kt": "package bot.model\noperator fun Side.plus(steps: Int) = ordinal + steps",
            "bot/Unused.kt": "package bot\nclass Unused { broken }",
        }, "IllegalStateException: far, at my project/bot/model/Sums.kt:4")


class CSharp(LanguageTest):
    tool = "dotnet"
    PROJECT = ('<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>net8.0</TargetFramework>'
               "</PropertyGroup>%s</Project>")

    def test_starter(self):
        self.check_starter("cs")

    def test_project(self):
        self.check_project({
            "Player.cs": """
                #define LOUDER
                #define LOUD
                using Brain;
                using Later.Search;
                partial class Player {
                    static void Main() { Console.WriteLine($"WAIT {new Random().Next().Twice()}"); Sums.Fail(); }
                }
                """,
            "Player.Half.cs": "partial class Player { public const int Half = 21; }",
            "Random.cs": "class Random { public int Next() => Player.Half; }",
            "Brain/Doubling.cs": "namespace Brain { static class D { public static int Twice(this int n) => 2 * n; } }",
            "Brain/Sums.cs": """
                using System.Runtime.CompilerServices;
                namespace Brain;
                static class Sums {
                    [MethodImpl(MethodImplOptions.NoInlining)]
                    public static void Fail() => throw new InvalidOperationException(@"far\\");
                }
                """,
            "Later/Beam.cs": "namespace Later.Search { class Beam { broken } }",
            "Combined.cs": "class Player { static void Main() {} }",
            "bot.csproj": self.PROJECT % "<PropertyGroup><ImplicitUsings>enable</ImplicitUsings></PropertyGroup>",
        }, "InvalidOperationException: far.*, at my project/Brain/Sums.cs:5")

    def test_the_project_says_which_files_and_symbols_there_are_and_a_using_stays_in_its_file(self):
        self.assertIn("WAIT new greedy 3 2 linked library", self.answer_of({
            "Bot/Player.cs": "using System;\nusing A;\n#if NEVER\nusing Math = Rough;\n#endif\n"
                             'class Player { static void Main() => Console.WriteLine($"WAIT {Plan.Age} {Plan.Name} '
                             '{Math.Round(2.7)} {Quick.Of(2.7)} {Cell.Name} {Quick.Cells}"); }',
            "Bot/Plan.cs": 'static class Plan { public const string Age = "new",\n#if GREEDY\nName = "greedy";\n'
                           '#else\nName = "idle";\n#endif\n}',
            "Bot/Old.cs": 'static class Plan { public const string Age = "old", Name = "old"; }',
            "Bot/Quick.cs": "using Math = Rough;\nusing B;\n"
                            "class Rough { public static int Round(double x) => (int)x; }"
                            "class Quick { public static int Of(double x) => Math.Round(x);\n"
                            "public static string Cells => Cell.Name; }",
            "Shared/Cell.cs": 'namespace A; class Cell { public const string Name = "linked"; }',
            "Lib/Cell.cs": 'namespace B; public class Cell { public const string Name = "library"; }',
            "Lib/Lib.csproj": self.PROJECT % "",
            "Bot/Bot.csproj": self.PROJECT % """
                <PropertyGroup><DefineConstants>$(DefineConstants);GREEDY</DefineConstants></PropertyGroup>
                <ItemGroup>
                  <Compile Remove="Old.cs" /><Compile Include="../Shared/*.cs" />
                  <ProjectReference Include="../Lib/Lib.csproj" />
                </ItemGroup>"""}))
        self.write("Shared/More.cs", "namespace A; class Cell {}")
        self.assertIn("both declare A.Cell", self.petri("submission", "Bot/Player.cs", status=2).stderr)

    def test_a_type_that_two_files_declare_is_refused(self):
        files = {"Player.cs": "class Player { static int Main() => Params.W; }",
                 **{name: "class Params { public const int W = 1; }" for name in ("Params.cs", "Params - Copy.cs")}}
        self.assertIn("both declare Params", self.answer_of(files, status=2))


class Go(LanguageTest):
    tool = "go"

    def test_starter(self):
        self.check_starter("go")

    def test_project(self):
        self.check_project({
            "main.go": 'package main\nimport "fmt"\nvar total int\nfunc init() { total *= 2 }\n'
                       'func main() { fmt.Println("WAIT", total); fail() }',
            "sums.go": """
                package main
                import (
                    "fmt"
                    text "strings"
                )
                func init() { total *= len(fmt.Sprint(text.TrimSpace(` abc `))) }
                func fail() { panic("far") }
                """,
            "a_first.go": "//go:build !local\n\npackage main\nfunc init() { total = 7 }",
            "sums_test.go": "package main\nbroken",
            "sums_windows.go": "package main\nfunc fail() {}",
        }, "panic: far, at my project/sums.go:7")

    def test_packages_become_one_and_keep_their_names_apart_and_their_order(self):
        self.assertIn("WAIT 7 14 1", self.answer_of({
            "main.go": 'package main\nimport ("bot/grid"; "fmt")\nvar size = 2 * grid.Size\n'
                       "type Cell struct{ grid.Cell }\nfunc main() { Size := grid.Size\n"
                       'fmt.Println("WAIT", Size, size, Cell{Cell: grid.Cell{X: 1}}.Cell.X) }',
            "grid/grid.go": "package grid\nvar Size, size = 0, 7\ntype Cell struct{ X int }\n"
                            "func init() { Size = size }",
            "go.mod": "module bot\ngo 1.18"}))

    def test_gdb_finds_a_function_in_its_own_file(self):
        if not shutil.which("gdb"):
            self.skipTest("gdb is not installed")
        self.write("main.go", "package main\nfunc main() { think() }")
        self.write("think.go", "package main\n\nfunc think() {}")
        program = shlex.split(self.petri("build", "main.go", "--debug").stdout)
        self.assertRegex(subprocess.getoutput(shlex.join(["gdb", "-batch", "-ex", "info line main.think", *program])),
                         'Line 3 of ".*/think.go"')

    def test_the_language_and_the_library_are_those_of_the_site(self):
        self.assertIn("WAIT 6", self.answer_of({
            "a/main.go": 'package main\nimport "fmt"\nfunc main() { var all []*int\n'
                         'for _, n := range []int{4, 6} { all = append(all, &n) }\nfmt.Println("WAIT", *all[0]) }'}))
        self.assertRegex(self.refusal_of({"b/main.go": 'package main\nimport "fmt"\nfunc main() { fmt.Append(nil) }'}),
                         r"(?s)b/main.go:3.*CodinGame has Go 1\.18")


class Rust(LanguageTest):
    tool = "cargo"

    def test_starter(self):
        self.check_starter("rs")

    def test_project(self):
        self.check_project({
            "src/main.rs": """
                mod brain;
                #[cfg(test)]
                mod missing;
                fn main() { println!("WAIT {}", brain::total()); my_bot::fail(); }
                """,
            "src/brain.rs": """
                mod parts { pub mod r#half; }
                #[path = "odd name.rs"]
                mod odd;
                pub fn total() -> usize { parts::half::HALF * odd::two(r#"mod x; "{"#) }
                """,
            "src/brain/parts/half.rs": "pub const HALF: usize = my_bot::sizes::HALF;",
            "src/odd name.rs": "pub fn two<'a>(_: &'a str) -> usize { '{'.len_utf8() + 1 }",
            "src/lib.rs": 'pub mod sizes;\npub fn fail() {\n    panic!("far {}", crate::sizes::HALF);\n}',
            "src/sizes/mod.rs": 'pub const HALF: usize = 21 * cfg!(feature = "wide") as usize'
                                '+ cfg!(feature = "log") as usize;',
            "Cargo.toml": """
                [lib] # not the package's name
                name = 'my_bot'
                [package]
                name = "contest"
                version = "0.1.0"
                edition = "2021"
                [features]
                default = [
                    "beam",
                ]
                beam = ["wide"]
                wide = []
                log = []
                """,
        }, "far 21, at my project/src/lib.rs:3")

    def test_a_crate_at_a_path_comes_with_its_features_macros_data_and_own_crates(self):
        package = '[package]\nname = "%s"\nversion = "0.1.0"\nedition = "2021"\n%s'
        self.assertIn("WAIT 42 text", self.answer_of({
            "src/main.rs": '#![allow(unused)]\nuse game::twice;\n'
                           'fn main() { let gen = game::half(); println!("WAIT {} {}", twice!(gen), game::WORD); }',
            "Cargo.toml": package % ("bot", '[dependencies]\ngame = {path = "a", package = "a-b", features = ["big"]}'),
            "a/Cargo.toml": package % ("a-b", '[features]\nbig = []\n[dependencies]\nbase = {path = "../base"}'),
            "a/src/lib.rs": 'mod macros;\npub const TWO: u8 = 2;\npub const WORD: &str = include_str!("word");\n'
                            '#[cfg(feature = "big")]\npub fn half() -> u8 { base::HALF }',
            "a/src/macros.rs": "#[macro_export]\nmacro_rules! twice { ($n:expr) => { $n * $crate::TWO } }",
            "a/src/word": "text", "base/Cargo.toml": package % ("base", ""),
            "base/src/lib.rs": "pub const HALF: u8 = 21;"}))

    def test_a_crate_of_the_site_is_used_if_cargo_has_it(self):
        self.write("dice.rs", 'fn main() { println!("WAIT {}", rand::roll()); }')
        self.env["CARGO_HOME"] = str(self.folder / "cargo")
        self.assertIn("cargo add rand@0.9", self.petri("match", "dice.rs", "wait", status=2).stderr)
        self.write("cargo/config.toml", '[source.crates-io]\nreplace-with = "here"\n'
                   f'[source.here]\ndirectory = "{self.folder}/crates"\n')
        self.write("crates/rand/Cargo.toml", '[package]\nname = "rand"\nversion = "0.9.0"\n')
        self.write("crates/rand/.cargo-checksum.json", '{"files": {}}')
        self.write("crates/rand/src/lib.rs", "pub fn roll() -> u8 { 4 }")
        self.assertIn("WAIT 4", self.petri("match", "dice.rs", "wait", "--log=-", *LOOSE_CLOCK).stdout)
