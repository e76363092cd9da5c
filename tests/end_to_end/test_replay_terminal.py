"""petri replay and match --watch on a terminal."""
import os
import pty
import select
import signal
import subprocess
import termios

from harness import FIXTURES, LOOSE_CLOCK, PETRI, PetriTest, wait_until

SKIRMISH = FIXTURES / "skirmish-log.json"
RESTORED = b"\x1b[?7h\x1b[?25h\x1b[?1049l"


class OnATerminal(PetriTest):
    def open_terminal(self, *arguments, **env):
        self.keyboard, self.terminal = pty.openpty()
        self.addCleanup(os.close, self.keyboard)
        self.addCleanup(os.close, self.terminal)
        self.settings = termios.tcgetattr(self.terminal)
        self.shown = b""
        process = subprocess.Popen([PETRI, *arguments], stdin=self.terminal, stdout=self.terminal, cwd=self.folder,
                                   env={**self.env, "TERM": "xterm", "NO_COLOR": "", **env}, start_new_session=True)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def expect(self, text):
        """Waits for `text`, and returns what came up to it."""
        def has_come():
            if select.select([self.keyboard], [], [], 0)[0]:
                self.shown += os.read(self.keyboard, 65536)
            return text in self.shown

        wait_until(has_come)
        before, self.shown = self.shown.split(text, 1)
        return before

    def test_keys_step_and_play_and_quit(self):
        process = self.open_terminal("replay", SKIRMISH)
        self.expect(b"0/5")
        for keys, status in [(b"\x1b[C", b"1/5"), (b"\x1b[F", b"5/5"), (b"\x1b[D", b"4/5"), (b"g", b"0/5"),
                             (b"n", b"3/5"), (b"n", b"4/5"), (b"g+++ ", b"5/5  left/right step  space play  +/- 32")]:
            os.write(self.keyboard, keys)
            self.assertNotIn(b"\x1b[2J", self.expect(status))
        os.write(self.keyboard, b"q")
        self.expect(RESTORED)
        self.assertEqual(process.wait(), 0)
        self.assertEqual(termios.tcgetattr(self.terminal), self.settings)

    def test_a_signal_restores_the_terminal(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGQUIT):
            with self.subTest(number):
                process = self.open_terminal("replay", SKIRMISH)
                self.expect(b"0/5")
                self.assertNotEqual(termios.tcgetattr(self.terminal), self.settings)
                process.send_signal(number)
                self.expect(RESTORED)
                self.assertEqual(process.wait(), 130)
                self.assertEqual(termios.tcgetattr(self.terminal), self.settings)

    def test_colour_is_used_unless_refused(self):
        self.open_terminal("replay", SKIRMISH, "--turn=1")
        self.assertIn(b"\x1b[", self.expect(b"answered"))
        self.open_terminal("replay", SKIRMISH, "--turn=1", NO_COLOR="1")
        self.assertNotIn(b"\x1b[", self.expect(b"answered"))

    def test_watching_redraws_in_place_and_can_be_interrupted(self):
        process = self.open_terminal("match", "wait", "wait", "--seed=1", "--watch", *LOOSE_CLOCK)
        self.expect(b"turn 0")
        self.assertRegex(self.expect(b"turn 1"), rb"\x1b\[\d+A")
        process.send_signal(signal.SIGINT)
        self.expect(b"\x1b[?25h")
        self.assertEqual(process.wait(), 130)
