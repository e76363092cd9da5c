"""A run never mixes the games of two bots, and never refuses the bot that it began with."""
import json
import os
import shutil
import signal
import subprocess
import sys

from harness import BOT_PRELUDE, FIXTURES, LOOSE_CLOCK, PETRI_BOT, GatedTest, wait_until

PLAYER = BOT_PRELUDE + "import helper\nfor _ in turns(): say(helper.ANSWER)\n"
# It reads its answer from ../data, as seen from where its executable is, and notes each game beside itself.
NEIGHBOURLY = r"""
#include <filesystem>
#include <fstream>
#include <iostream>
int main() {
    const auto self = std::filesystem::canonical("/proc/self/exe");
    std::string answer;
    std::getline(std::ifstream(DATA), answer);
    std::ofstream(self.parent_path() / "games.log", std::ios::app) << 'x';
    for (int turn = 0; turn < 100; ++turn) std::cout << answer << '\n';
}
"""


class Identity(GatedTest):
    def setUp(self):
        super().setUp()
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)
        self.env["TMPDIR"] = str(self.write("tmp/keep", "").parent)
        self.write("bot/main.py", PLAYER)
        self.write("bot/helper.py", "ANSWER = 'WAIT'\n")

    def extend(self, bot, pairs, status=0, out="out"):
        return self.petri("tournament", bot, "wait", f"--pairs={pairs}", f"--out={out}", "--json", *LOOSE_CLOCK,
                          status=status)

    def check_change_is_noticed(self, bot, name, change):
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        self.extend(bot, 1)
        self.extend(bot, 2)
        original = (self.folder / name).read_bytes()
        self.write(name, original + change)
        self.assertIn(name, self.extend(bot, 3, status=2).stderr)
        self.assertEqual(self.stored_games(), 4)
        self.write(name, original)
        self.assertEqual(json.loads(self.extend(bot, 3).stdout)["games"], 6)

    def compile(self, data):
        self.write("bot.cpp", NEIGHBOURLY.replace("DATA", data))
        (self.folder / "bin").mkdir()
        subprocess.run(["c++", "-std=c++17", "bot.cpp", "-o", "bin/bot"], cwd=self.folder, check=True)

    def finish(self, process, status=0):
        self.write("go", "")
        out, errors = process.communicate()
        self.assertEqual(process.returncode, status, errors)
        if status == 0:
            result = json.loads(out)
            self.assertEqual((result["games"], result["pairings"][0]["forfeits"]), (10, [0, 0]))
        return errors

    def test_a_changed_module_is_noticed_however_python_is_started(self):
        self.write("run.sh", "#!/bin/sh\ncd bot && exec python3 -SE main.py\n").chmod(0o755)
        for bot in ("python3 -S -X utf8 bot/main.py", "env PYTHONPATH=bot python3 -S -m main", "nice ./run.sh"):
            with self.subTest(bot):
                self.check_change_is_noticed(bot, "bot/helper.py", b"# edited\n")

    def test_a_changed_program_is_noticed_behind_a_wrapper(self):
        shutil.copy(PETRI_BOT, self.folder / "mine")
        self.check_change_is_noticed("nice ./mine --strategy wait", "mine", b"\0")

    def test_a_changed_class_is_noticed(self):
        if not shutil.which("javac"):
            self.skipTest("javac is not installed")
        self.write("Player.java", "class Player { public static void main(String[] a) { Brain.play(); } }\n"
                   'class Brain { static void play() { System.out.print("WAIT\\n".repeat(100)); } }\n')
        subprocess.run(["javac", "-d", "classes", "Player.java"], cwd=self.folder, check=True)
        self.check_change_is_noticed("java -cp classes Player", "classes/Brain.class", b"\0")

    def test_neither_a_neighbour_nor_a_move_nor_what_the_bot_writes_is_a_change(self):
        self.write("bot/memory", "x")
        self.write("bot/helper.py", "ANSWER = 'WAIT'\nknown = open(__file__[:-9] + 'memory').read()\n"
                   "open(__file__[:-9] + 'memory', 'w').write(known + 'x')\n")
        self.extend("python3 -SE bot/main.py", 1)
        self.write("bot/next_version.py", "print('draft')")
        shutil.move(self.folder / "bot", self.folder / "moved")
        self.assertEqual(json.loads(self.extend("python3 -SE moved/main.py", 2).stdout)["games"], 4)

    def test_a_file_that_could_have_been_written_but_was_only_read_is_part_of_the_bot(self):
        self.write("bot/book", "WAIT")
        self.write("bot/visits", "")
        self.write("bot/helper.py", "ANSWER = open('bot/book', 'r+').read()\nopen('bot/visits', 'a+').write('x')\n")
        self.check_change_is_noticed("python3 -SE bot/main.py", "bot/book", b" now")

    def test_a_file_that_was_looked_for_in_vain_is_a_change_when_it_turns_up(self):
        self.write("old book", "WAIT now")
        self.write("alone.py", "try: open('book')\nexcept OSError: pass\nprint('WAIT\\n' * 100)")
        self.extend("alone.py", 1)
        (self.folder / "old book").rename(self.folder / "book")
        self.assertIn("book is new", self.extend("alone.py", 2, status=2).stderr)

    def check_stays_refused(self, bot, cause):
        for _ in range(2):
            self.assertIn(cause, self.extend(bot, 2, status=2).stderr)
        self.assertEqual(self.stored_games(), 2)

    def test_a_file_that_is_opened_only_once_it_is_there_is_a_change_until_it_goes(self):
        self.write("alone.py", "import os\nif os.path.exists('book'): open('book')\nprint('WAIT\\n' * 100)")
        for bot in ("alone.py", "python3 -SE alone.py"):
            shutil.rmtree(self.folder / "out", ignore_errors=True)
            self.extend(bot, 1)
            self.write("book", "WAIT now")
            self.check_stays_refused(bot, "book is new")
            (self.folder / "book").unlink()
            self.extend(bot, 2)

    def test_files_that_are_first_used_on_a_later_map_are_no_change(self):
        for name in ("run/book", "run/errors"):
            self.write(name, "old")
        self.write("bot/main.py", "log = open('errors', 'a+')\nif input() == '16 8':\n    print('odd', file=log)\n"
                                  "    try: open('../bot/book')\n    except OSError: open('book')\nprint('WAIT')")
        play = ("tournament", "python3 -SE ../bot/main.py", "wait", "--jobs=1", "--out=../out", *LOOSE_CLOCK)
        self.petri(*play, "--pairs=1", folder="run")
        (self.folder / "run/book").chmod(0o600)
        self.petri(*play, "--pairs=7", folder="run")
        self.assertIn("odd", (self.folder / "run/errors").read_text())

    def test_a_wrapper_that_rebuilds_from_an_edited_source_stays_refused(self):
        self.write("source", "yes WAIT")
        self.write("built", "yes WAIT")
        self.write("run.sh", "#!/bin/sh\n[ source -nt built ] && cp source built\nexec sh built\n").chmod(0o755)
        self.extend("./run.sh", 1)
        self.write("source", "yes WAIT now")
        self.check_stays_refused("./run.sh", "source is new")

    def test_a_later_checkpoint_in_another_folder_is_a_change(self):
        self.write("nets/1", "WAIT")
        self.write("bot/main.py", "import os\nprint(open('../nets/' + max(os.listdir('../nets'))).read() + '\\n')")
        play = ("tournament", "python3 -SE main.py", "wait", "--out=../out", *LOOSE_CLOCK)
        self.petri(*play, "--pairs=1", folder="bot")
        self.write("nets/2", "WAIT now")
        self.assertIn("nets/2 is new", self.petri(*play, "--pairs=2", folder="bot", status=2).stderr)

    def test_another_folders_file_of_the_same_name_is_a_change(self):
        self.write("bot/main.py", "print(open('answer').read())")
        for name, answer in (("first", "WAIT"), ("same", "WAIT"), ("other", "WAIT now")):
            self.write(f"{name}/answer", answer)
        play = ("tournament", "python3 -SE ../bot/main.py", "wait", "--out=../out", *LOOSE_CLOCK)
        self.petri(*play, "--pairs=1", folder="first")
        self.petri(*play, "--pairs=2", folder="same")
        self.assertIn("answer is new", self.petri(*play, "--pairs=3", folder="other", status=2).stderr)

    def test_an_edit_during_a_run_to_a_file_that_is_opened_for_writing_but_never_written_stops_it(self):
        self.write("book", "WAIT")
        reader = self.mock_bot("say(open('book', 'r+').read())")
        process = self.start("tournament", reader, "wait", "--pairs=1000", "--jobs=1", "--out=out", *LOOSE_CLOCK)
        wait_until(lambda: self.stored_games() > 10)
        self.write("book", "WAIT now")
        self.assertRegex(self.finish(process, status=2), "book (has changed|keeps changing)")

    def test_a_source_whose_data_would_not_be_beside_it_is_refused(self):
        self.write("bot/book.txt", "WAIT")
        self.write("bot/reader.py", "print(open(__file__ + '/../book.txt').read())")
        self.assertIn("would not find 'bot/book.txt'", self.petri("match", "bot/reader.py", "wait", status=2).stderr)

    def test_an_edit_to_settings_that_the_bot_first_wrote_is_a_change_in_a_hidden_folder_too(self):
        self.env["HOME"] = str(self.write("home/.config/mine/keep", "").parents[2])
        for settings in ("bot/settings", "home/.config/mine/settings"):
            self.write("bot/helper.py", f"import os\nif not os.path.exists({settings!r}):\n"
                       f"    open({settings!r}, 'a').write('x')\nANSWER = 'WAIT ' + open({settings!r}).read()\n")
            self.check_change_is_noticed("python3 -SE bot/main.py", settings, b"y")

    def test_a_bot_that_the_user_has_installed_is_watched(self):
        self.write("home/.local/bin/mine", "#!/bin/sh\nyes WAIT\n").chmod(0o755)
        self.env.update(HOME=str(self.folder / "home"), PATH=f"{self.folder}/home/.local/bin:{self.env['PATH']}")
        self.check_change_is_noticed("mine", "home/.local/bin/mine", b"# edited")

    def test_a_project_that_crashes_does_not_come_to_depend_on_its_originals(self):
        self.write("main.py", "import helper")
        self.write("helper.py", "print('WAIT')\n1 / 0")
        process = self.start_gated("main.py")
        self.write("helper.py", "")
        self.write("go", "")
        self.assertEqual(json.loads(process.communicate()[0])["games"], 10)

    def test_a_copy_with_another_module_is_another_bot_to_a_run_and_to_its_shards(self):
        shutil.copytree(self.folder / "bot", self.folder / "copy")
        self.write("copy/helper.py", "ANSWER = 'WAIT now'\n")
        self.extend("python3 -SE bot/main.py", 1)
        self.assertIn("copy/helper.py has changed", self.extend("python3 -SE copy/main.py", 2, status=2).stderr)
        self.extend("python3 -SE copy/main.py", 1, out="other")
        self.assertIn("has changed, in helper.py", self.petri("report", "out", "other", status=2).stderr)

    def test_an_edit_during_a_run_stops_it_and_the_games_before_stand(self):
        process = self.start_gated("python3 -SE bot/main.py")
        self.write("bot/helper.py", "ANSWER = 'nonsense'\n")
        self.assertIn("bot/helper.py has changed", self.finish(process, status=2))
        self.assertEqual(self.stored_games(), 4)

    def test_saving_the_same_text_during_a_run_changes_nothing(self):
        process = self.start_gated("python3 -SE bot/main.py")
        for name in ("bot/main.py", "bot/helper.py"):
            self.write("draft", (self.folder / name).read_bytes()).rename(self.folder / name)
        self.finish(process)

    def test_a_version_plays_on_without_its_source_and_its_cache(self):
        self.write("alone.py", 'print("WAIT\\n" * 100)\n')
        process = self.start_gated("alone.py")
        self.write("alone.py", "broken(")
        shutil.rmtree(self.folder / "cache")
        self.finish(process)

    def test_a_version_that_another_toolchain_builds_is_another_bot(self):
        self.write("alone.py", 'print("WAIT\\n" * 100)\n')
        self.extend("alone.py", 1)
        self.write("tools/python3", f'#!/bin/sh\n[ "$1" = --version ] && exec echo 4\nexec "{sys.executable}" "$@"\n')
        (self.folder / "tools/python3").chmod(0o755)
        self.env["PATH"] = f"{self.folder / 'tools'}:{self.env['PATH']}"
        self.assertRegex(self.extend("alone.py", 2, status=2).stderr, "(?s)Building alone.py.*how it is built")

    def test_an_executable_keeps_its_neighbours_though_it_is_overwritten(self):
        self.compile('self.parent_path() / "../data/net.bin"')
        self.write("data/net.bin", "WAIT")
        process = self.start_gated("bin/bot")
        self.write("bin/bot", "#!/bin/false\n")
        self.finish(process)
        self.assertEqual((self.folder / "bin/games.log").read_text(), "x" * 10)
        self.assertEqual(sorted(os.listdir(self.folder / "bin")), ["bot", "games.log"])

    def test_an_executable_plays_on_though_its_folder_is_cleaned_out(self):
        shutil.copy(PETRI_BOT, self.write("build/keep", "").with_name("mine"))
        process = self.start_gated("build/mine --strategy wait")
        shutil.rmtree(self.folder / "build")
        self.finish(process)

    def test_an_executable_finds_a_file_that_is_named_after_it(self):
        self.compile('self.string() + ".cfg"')
        self.write("bin/bot.cfg", "WAIT")
        self.assertEqual(json.loads(self.extend("bin/bot", 1).stdout)["pairings"][0]["forfeits"], [0, 0])
        self.check_change_is_noticed("bin/bot", "bin/bot.cfg", b" now")

    def test_the_next_run_removes_what_kill_9_left(self):
        shutil.copy(PETRI_BOT, self.folder / "mine")
        process = self.start("tournament", "./mine --strategy wait", "wait", "--pairs=100000", "--out=out",
                             *LOOSE_CLOCK)
        wait_until(self.stored_games)
        self.extend("./mine --strategy wait", 1, out="other")
        self.assertEqual((len(os.listdir(self.folder / "tmp")), len(list(self.folder.glob(".petri-held-*")))), (2, 1))
        process.send_signal(signal.SIGKILL)
        process.wait()
        self.extend("./mine --strategy wait", 1, out="other")
        self.assertEqual((os.listdir(self.folder / "tmp"), list(self.folder.glob(".petri-held-*"))), (["keep"], []))

    def test_a_stored_tournament_of_each_version_goes_on(self):
        self.write("mine.py", "import answers\n")
        self.write("answers.py", 'print("WAIT\\n" * 100)\n')
        for version in (1, 2, 3):
            shutil.copytree(FIXTURES / f"resumable-v{version}", self.folder / f"v{version}")
            before = self.petri_json("report", f"v{version}")
            bots = ("dijkstra", "random --seed 2", "python3 -SE mine.py")
            arguments = ("tournament", *bots, f"--out=v{version}", *LOOSE_CLOCK)
            self.assertEqual(self.petri_json(*arguments, "--pairs=1"), before)
            self.assertEqual((before["games"], self.petri_json(*arguments, "--pairs=2")["games"]), (6, 12))


class BrokenSetUp(GatedTest):
    def test_a_bot_that_never_starts_is_no_result_and_spoils_no_folder(self):
        wrapper = self.write("run.sh", "#!/bin/sh\nexec ./gone\n")
        wrapper.chmod(0o755)
        for bot, cause in (("./run.sh", "gone"), (self.mock_bot("import no_such_module"), "no_such_module"),
                           ("sh -c 'echo No heap; exit 1'", "No heap"),
                           ("sh -c 'echo; echo Starting; yes WAIT'", "on stdout before its answer")):
            run = self.petri("tournament", "wait", bot, "--sprt=0,10", "--out=out", *LOOSE_CLOCK, status=2)
            self.assertRegex(run.stderr, f"does not start.*{cause}")
            self.assertEqual((run.stdout, self.stored_games()), ("", 0))
        self.write("run.sh", "#!/bin/sh\nyes WAIT\n")
        self.petri("tournament", "wait", "./run.sh", "--pairs=1", "--out=out", *LOOSE_CLOCK)

    def test_a_bot_that_fails_to_start_now_and_then_loses_those_games(self):
        bot = self.mock_bot("""
            with open("starts", "a") as starts:
                starts.write("x")
            if os.path.getsize("starts") in (1, 2, 6):
                sys.exit(1)
            say("WAIT\\n" * 100)
            """)
        result = self.petri_json("tournament", bot, "wait", "--pairs=3", "--jobs=1", *LOOSE_CLOCK)
        self.assertEqual((result["games"], result["pairings"][0]["forfeits"]), (6, [3, 0]))

    def test_results_that_are_deleted_during_a_run_stop_it(self):
        process = self.start_gated("wait")
        (self.folder / "out/tournament.db").unlink()
        self.write("go", "")
        self.assertIn("out/tournament.db was moved, deleted or replaced", process.communicate()[1])
        self.assertEqual(process.returncode, 2)

    def test_a_missing_shard_is_named(self):
        for shard in (1, 3):
            self.petri("tournament", "wait", "wait", "--pairs=3", f"--shard={shard}/3", f"--out=s{shard}", *LOOSE_CLOCK)
        self.assertIn("Shard 2/3 is missing", self.petri("report", "s1", "s3", "--html=page.html").stdout)
        self.assertIn("Shard 2/3 is missing", (self.folder / "page.html").read_text())
        self.assertEqual(self.petri_json("report", "s3")["missing_shards"], [1, 2])

    def test_no_output_replaces_a_file_of_a_run(self):
        play = ("tournament", "wait", "wait", "--pairs=1", "--logs=all", *LOOSE_CLOCK)
        self.petri(*play, "--out=r", "--html=r/page.html")
        (self.folder / "link").symlink_to("r/tournament.db")
        before = {path: path.read_bytes() for path in self.folder.glob("r/**/*.*")}
        for arguments in (("report", "r", "--html=r/tournament.db"), ("report", "r", "--html=link"),
                          ("match", "wait", "wait", "--log=r/logs/000001.json"),
                          ("replay", "r/logs/000000.json", "--html=r/../r/tournament.lock"),
                          (*play, "--out=new/", "--html=new/tournament.db"), (*play, "--out=new", "--html=new")):
            self.assertIn("belongs to a run's folder", self.petri(*arguments, status=2).stderr)
        self.assertEqual({path: path.read_bytes() for path in before}, before)
        self.petri("report", "r", "--html=r/page.html")
