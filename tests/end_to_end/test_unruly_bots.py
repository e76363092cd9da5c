"""What the referee makes of bots that misbehave."""
import json
import signal
from pathlib import Path

from harness import FIXTURES, LOOSE_CLOCK, PetriTest, wait_until

SHORT_CLOCK = ("--turn-ms=300", "--first-turn-ms=20000")
STUBBORN_CHILDREN = """
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    pids = [os.getpid()]
    for escapes in ESCAPES:
        pid = os.fork()
        if pid == 0:
            if escapes:
                os.setsid()
            time.sleep(1000)
        pids.append(pid)
    for turn in turns():
        if turn == 3:
            open("draft", "w").write(" ".join(map(str, pids)))
            os.rename("draft", "pids")
            time.sleep(PAUSE)
        say("WAIT")
"""


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


class UnrulyBots(PetriTest):
    def play(self, body, clock=LOOSE_CLOCK):
        result = self.petri_json("match", self.mock_bot(body), "wait", "--seed=1", "--log=game.json", *clock)
        return result["players"][0]["status"], result["turns"], result

    def logged(self):
        return json.loads((self.folder / "game.json").read_bytes().decode("utf-8"))

    def stubborn_bot(self, escapes, pause):
        return self.mock_bot(STUBBORN_CHILDREN.replace("ESCAPES", repr(escapes)).replace("PAUSE", str(pause)))

    def survivors(self):
        return [pid for pid in (self.folder / "pids").read_text().split() if is_running(pid)]

    def test_a_flood_of_stderr_plays_on_and_its_start_and_end_are_kept(self):
        played = self.play("for t in turns(): sys.stderr.write('<' + 'x' * 3000000 * (t < 4) + '>\\n'); say('WAIT')")
        self.assertEqual(played[:2], ("ok", 100))
        kept = self.logged()["turns"][1]["players"][0]["stderr"]
        self.assertRegex(kept, r"^<x{11999}\n\[2984003 bytes left out\]\nx{3998}>\n$")

    def test_crlf_split_over_two_turns_and_odd_bytes_play_on(self):
        played = self.play(r"for t in turns(): say(b'\n' * (t > 1) + b'WAIT \xff \xe2\x80\xa8\r')")
        self.assertEqual(played[:2], ("ok", 100))
        self.assertEqual(self.logged()["turns"][9]["players"][0]["lines"], ["WAIT \ufffd \u2028"])

    def test_a_bot_that_never_reads_plays_on(self):
        for body in ("while True: say('WAIT')", "os.close(0); say(b'WAIT\\n' * 100)"):
            self.assertEqual(self.play(body)[:2], ("ok", 100))

    def test_an_empty_or_malformed_line_is_invalid(self):
        for line, words in (("", "printed an empty line"), ("GROW 1", "printed 'GROW 1'")):
            status, _, result = self.play(f"for t in turns(): say('WAIT' if t < 5 else {line!r})")
            self.assertEqual((status, result["scores"]), ("invalid", [-1, 1]))
            self.assertIn(f"on turn 5 player 0 {words}", result["end"])

    def test_no_line_end_silence_and_too_much_are_timeouts(self):
        for answer, words in (("b'WAIT'", "'WAIT' with no line end"), ("b''", "did not answer in 300 ms"),
                              ("'WAIT ' + 'x' * 9995", "over 10000 bytes")):
            status, turns, result = self.play(f"for t in turns(): say('WAIT' if t < 2 else {answer})", SHORT_CLOCK)
            self.assertEqual((status, turns), ("timeout", 2))
            self.assertIn(words, result["end"])

    def test_the_first_turn_has_its_own_limit(self):
        slow_start = "for t in turns(): time.sleep(0.6 * (t == 1)); say('WAIT' if t < 2 else '')"
        self.assertEqual(self.play(slow_start, ("--first-turn-ms=300", "--turn-ms=0"))[:2], ("timeout", 1))
        self.assertEqual(self.play(slow_start, ("--first-turn-ms=0", "--turn-ms=20000"))[:2], ("invalid", 2))

    def test_every_command_that_plays_obeys_the_time_flags(self):
        silent = "sh -c 'echo WAIT; exec sleep 1000'"
        clock = ("--turn-ms=70", "--first-turn-ms=20000")
        scenario = self.write("scenario.json", json.dumps(
            {"format": "petri-scenario", "version": 1, "arena": "cellularena", "input": "X...Y"}))
        tuning = self.petri("tune", silent, FIXTURES / "parameters-v1.json", "--pairs=1", "--check-pairs=0", *clock)
        self.petri("referee", "-p1", silent, "-p2", silent, "-l", "game.json", *clock)
        for words in (self.petri("tournament", silent, silent, "--pairs=1", *clock).stdout, tuning.stderr,
                      self.petri("scenario", scenario, "--bot", silent, *clock, status=1).stdout,
                      self.logged()["result"]["end"]):
            self.assertIn("did not answer in 70 ms", words)

    def test_a_dead_bots_lines_are_played_and_then_it_has_crashed(self):
        for death, words in (("sys.exit(7)", "exited with code 7"), ("os.kill(os.getpid(), 9)", "signal 9 (SIGKILL)")):
            status, turns, result = self.play(f"os.write(2, b'last words\\n'); say(b'WAIT\\n' * 3); {death}")
            self.assertEqual((status, turns, result["scores"]), ("crash", 4, [-1, 1]))
            self.assertIn(words, result["end"])
            self.assertIn("last words", result["end"])

    def test_an_answer_that_came_while_the_referee_was_stalled_counts(self):
        status, turns, _ = self.play("""
            for turn in turns():
                if turn == 2:
                    time.sleep(0.02)
                    os.kill(os.getppid(), signal.SIGSTOP)
                say("WAIT" if turn < 3 else "")
                if turn == 2:
                    time.sleep(1.5)
                    os.kill(os.getppid(), signal.SIGCONT)
            """, ("--turn-ms=1000", "--first-turn-ms=20000"))
        self.assertEqual((status, turns), ("invalid", 3))

    def test_too_much_memory_is_a_warning(self):
        bot = self.mock_bot("hoard = b'x' * (800 << 20)\nfor _ in turns(): say('WAIT')")
        self.assertIn("CodinGame would stop it", self.petri("match", bot, "wait", *LOOSE_CLOCK).stderr)

    def test_no_child_outlives_the_game(self):
        self.petri("match", self.stubborn_bot([False, True], 0), "wait", *LOOSE_CLOCK)
        self.assertEqual(self.survivors(), [])

    def test_ctrl_c_leaves_no_child_and_keeps_the_turns_played(self):
        referee = self.start("match", self.stubborn_bot([False, True], 1000), "wait", "--log=game.json", *LOOSE_CLOCK)
        wait_until((self.folder / "pids").exists)
        referee.send_signal(signal.SIGINT)
        self.assertEqual(referee.wait(), 130)
        self.assertEqual(self.survivors(), [])
        self.assertEqual((len(self.logged()["turns"]), self.logged()["result"]), (2, None))

    def test_the_bots_die_with_a_referee_that_is_killed(self):
        referee = self.start("match", self.stubborn_bot([False], 1000), "wait", *LOOSE_CLOCK)
        wait_until((self.folder / "pids").exists)
        self.assertEqual(len(self.survivors()), 2)
        referee.kill()
        wait_until(lambda: not self.survivors())
