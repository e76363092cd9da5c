"""petri match and petri map, as a user runs them."""
import json
import os
import pty
import shutil
import subprocess
import unittest

from harness import LOOSE_CLOCK, PETRI, PETRI_BOT, ROOT, PetriTest


class Match(PetriTest):
    def played(self, *arguments):
        self.petri("match", "dijkstra", "random", *LOOSE_CLOCK, "--log", "game.json", *arguments)
        log = json.loads((self.folder / "game.json").read_text())
        return [[player["lines"] for player in turn["players"]] for turn in log["turns"]], log["result"]["scores"]

    def test_json_is_one_object_with_the_promised_fields(self):
        result = self.petri_json("match", "wait", "wait", "--seed", "-012", *LOOSE_CLOCK)
        self.assertEqual((result["seed"], result["league"], result["turns"], result["winner"]), ("-12", 5, 100, None))
        self.assertEqual([(player["status"], player["organs"]) for player in result["players"]], [("ok", 1)] * 2)

    def test_a_printed_map_plays_the_game_of_its_seed(self):
        for league in (2, 5):
            board = self.petri("map", "--seed=-7", "--league", league).stdout
            self.write("my plateau é.txt", board.replace("\n", " \r\n").encode("utf-16"))
            self.assertEqual(self.played("--map", "my plateau é.txt"), self.played("--seed=-7", "--league", league))

    def test_bad_usage_is_status_2_with_its_cause(self):
        self.write("ragged.txt", "X..\n.Y\n...\n")
        self.write("plain", "not a program")
        for arguments, cause in [
            (("wait", "wait", "--seed", "9223372036854775808"), "--seed takes a whole number"),
            (("wait", "wait", "--league", "6"), "--league takes a whole number from 1 to 5"),
            (("wait", "wait", "--map", "ragged.txt"), "ragged.txt: line 2, column 3"),
            (("wait", "wait", "--log", "plain/log.json"), "cannot write plain/log.json"),
            (("wait", "./absent"), "no bot './absent'"),
            (("wait", "absent.cpp"), "no bot 'absent.cpp'"),
            (("wait", "python3 absent.py"), "no bot 'absent.py'"),
            (("wait", "./plain"), "not executable"),
            (("wait", "random --sed 3"), "unknown option --sed"),
            (("wait",), "BOT1 is required"),
        ]:
            run = self.petri("match", *arguments, status=2)
            self.assertIn(cause, run.stderr)
            self.assertEqual(run.stdout, "")

    def test_a_path_with_a_space_is_not_split(self):
        shutil.copy(PETRI_BOT, self.folder / "my bot")
        result = self.petri_json("match", self.folder / "my bot", "wait", "--league=1", *LOOSE_CLOCK)
        self.assertEqual((result["winner"], result["players"][0]["name"]), (0, "my bot"))

    def test_a_skipped_command_is_reported_and_logged_with_its_reason(self):
        bot = self.mock_bot("for _ in turns(): say('GROW 2 0 0 BASIC')")
        run = self.petri("match", bot, "wait", "--log=game.json", *LOOSE_CLOCK)
        self.assertIn("100 commands skipped, the first on turn 1: organ 2 is not yours", run.stdout)
        turn = json.loads((self.folder / "game.json").read_text())["turns"][0]
        self.assertEqual(turn["players"][0]["skipped"], [{"line": 0, "reason": "organ 2 is not yours"}])

    def test_a_bot_that_does_not_flush_is_told_so(self):
        bot = self.mock_bot("for _ in turns(): print('WAIT')")
        self.assertIn("flush its stdout", self.petri("match", bot, "wait", "--first-turn-ms=100").stdout)
        self.assertNotIn("flush", self.petri("match", "false", "wait", *LOOSE_CLOCK).stdout)

    def test_a_bots_text_cannot_act_on_the_terminal(self):
        bot = self.mock_bot(r"for _ in turns(): os.write(2, b'\x1b[2J\n'); say('WAIT \x1b[2J')")
        run = self.petri("match", bot, "wait", "--watch", "--stderr", *LOOSE_CLOCK)
        self.assertNotIn("\x1b", run.stdout + run.stderr)
        self.assertIn("[0] \\x1b[2J", run.stderr)

    def test_colour_appears_only_on_a_terminal_that_wants_it(self):
        for no_color, coloured in (("", True), ("1", False)):
            ours, theirs = pty.openpty()
            with subprocess.Popen([PETRI, "match", "wait", "wait", "--league=1", *LOOSE_CLOCK], stdout=theirs,
                                  env={**self.env, "TERM": "xterm", "NO_COLOR": no_color}):
                shown = b""
                while b"League 1" not in shown:
                    shown += os.read(ours, 65536)
            self.assertEqual(b"\x1b[" in shown, coloured)
            os.close(ours)
            os.close(theirs)

    def test_a_closed_pipe_is_an_error_and_the_log_is_kept(self):
        process = self.start("match", "wait", "wait", "--watch", "--log=game.json", *LOOSE_CLOCK)
        process.stdout.close()
        self.assertEqual(process.wait(), 2)
        self.assertIn("cannot write to stdout", process.stderr.read())
        self.assertEqual(json.loads((self.folder / "game.json").read_text())["format"], "petri-log")

    def test_debug_prints_the_distance_table(self):
        run = self.petri("match", "dijkstra --debug", "wait", "--map", ROOT / "maps/cellularena/corridor.txt",
                         "--stderr", *LOOSE_CLOCK)
        self.assertIn("#  0  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15  #", run.stderr)
        self.assertIn("@mark 5 3 goal", run.stderr)


class Bot(unittest.TestCase):
    def test_it_exits_quietly_at_the_end_of_input_and_explains_anything_else(self):
        quiet = subprocess.run([PETRI_BOT], input="", capture_output=True, text=True)
        self.assertEqual((quiet.returncode, quiet.stdout, quiet.stderr), (0, "", ""))
        puzzled = subprocess.run([PETRI_BOT], input="18 nine\n", capture_output=True, text=True)
        self.assertEqual(puzzled.returncode, 2)
        self.assertIn("expected the board's height, got 'nine'", puzzled.stderr)
