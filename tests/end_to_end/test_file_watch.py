"""A run sees each file that a bot opens, and no game that it counts has suffered from that."""
import ctypes
import errno
import os
import platform
import shlex
import shutil
import signal
import struct
import subprocess
import unittest
from pathlib import Path

from harness import LOOSE_CLOCK, PETRI, PetriTest, wait_until
from test_one_clock import EVENT_LOOP, OBSERVER, PONDERER, TIMED, busy_core

# Python's handlers lack SA_RESTART, and this `open` is not tried again. It plays on only if none of them fails.
TICKER = """
    import ctypes
    c_open, ticks = ctypes.CDLL(None).open, []
    signal.signal(signal.SIGALRM, lambda *_: ticks.append(1))
    def open_files():
        ticks.clear()
        signal.setitimer(signal.ITIMER_REAL, 0.0005, 0.0005)
        while len(ticks) < 20 and (file := c_open(b"/dev/null", 0)) >= 0:
            os.close(file)
        signal.setitimer(signal.ITIMER_REAL, 0)
        return file >= 0
    answer = open("answer").read()
    for _ in turns():
        if not open_files():
            ON_FAILURE
        say(answer)
"""
READER = """
    import subprocess, threading
    def in_a_thread():
        reader = threading.Thread(target=lambda: open("answer").read())
        reader.start()
        reader.join()
    def in_a_grandchild():
        subprocess.run("cat answer >/dev/null; true", shell=True, start_new_session=True)
    WAY()
    for _ in turns(): say("WAIT")
"""
TEN_TURNS = "X...Y\nturn 90\n"
LOAD, JUMP_IF_EQUAL, RETURN, ALLOW, FAIL = 0x20, 0x15, 0x06, 0x7FFF0000, 0x50000


def add_filter(program, flags):
    """Puts this process under a seccomp filter, given as tuples of a code, two jumps and a value."""
    libc = ctypes.CDLL(None)
    pr_set_no_new_privs, set_mode_filter = 38, 1
    seccomp = {"x86_64": 317, "aarch64": 277}[platform.machine()]
    steps = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in program))
    libc.prctl(pr_set_no_new_privs, 1, 0, 0, 0)
    return libc.syscall(seccomp, set_mode_filter, flags, struct.pack("HP", len(program), ctypes.addressof(steps)))


def take_the_notifier():
    """As WSL2 does with mirrored networking. Returns whether it was free."""
    new_listener = 8
    if (listener := add_filter([(RETURN, 0, 0, ALLOW)], new_listener)) >= 0:
        os.set_inheritable(listener, True)
    return listener >= 0


def forbid_ptrace():
    ptrace = {"x86_64": 101, "aarch64": 117}[platform.machine()]
    add_filter([(LOAD, 0, 0, 0), (JUMP_IF_EQUAL, 0, 1, ptrace), (RETURN, 0, 0, FAIL | errno.EPERM),
                (RETURN, 0, 0, ALLOW)], 0)


class WatchTest(PetriTest):
    def setUp(self):
        super().setUp()
        self.write("answer", "WAIT")
        self.flags = ("--map", self.write("map", TEN_TURNS), "--jobs=1", *LOOSE_CLOCK)

    def prepare_system(self):
        pass

    def tournament(self, bot, rival="wait", pairs=1, **options):
        run = self.petri_json if "status" not in options else self.petri
        return run("tournament", bot, rival, f"--pairs={pairs}", "--out=out", *self.flags,
                   preexec_fn=self.prepare_system, close_fds=False, **options)

    def assert_draws(self, bot, rival="wait"):
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        result = self.tournament(bot, rival)
        self.assertEqual((result["pairings"][0]["draws"], result["pairings"][0]["forfeits"]), (2, [0, 0]))
        return result

    def assert_draws_and_is_watched(self, bot):
        self.assert_draws(bot)
        self.write("answer", "WAIT edited")
        self.assertIn("answer", self.tournament(bot, pairs=2, status=2).stderr)
        self.write("answer", "WAIT")

    def ticker(self, on_failure="os._exit(1)"):
        return self.mock_bot(TICKER.replace("ON_FAILURE", on_failure))


class OnAnySystem(WatchTest):
    def test_a_file_is_seen_whoever_opens_it(self):
        for way in ("in_a_thread", "in_a_grandchild"):
            with self.subTest(way):
                self.assert_draws_and_is_watched(self.mock_bot(READER.replace("WAY", way)))

    def test_no_game_counts_in_which_a_signal_failed_the_last_open(self):
        self.assert_draws_and_is_watched(self.ticker())

    def test_nor_does_one_in_which_the_bot_played_on_and_won(self):
        self.assert_draws(self.ticker("answer = 'GROW 1 1 0 BASIC'"))

    def test_a_bot_is_hindered_at_most_once_in_a_run(self):
        self.tournament(self.ticker("os.mkdir(f'failure {os.getpid()}'); os._exit(1)"), pairs=3)
        self.assertLessEqual(len(list(self.folder.glob("failure *"))), 1)


class Notified(WatchTest):
    """For a system whose notifier is free."""

    def setUp(self):
        super().setUp()
        if subprocess.run(["true"], preexec_fn=lambda: take_the_notifier() or os._exit(1)).returncode != 0:
            self.skipTest("this system has no notifier to spare")

    def check_debugger(self, debugger):
        bot = self.mock_bot("for _ in turns(): say(open('answer').read())")
        self.assert_draws_and_is_watched(f"{debugger} {bot}")

    @unittest.skipUnless(shutil.which("gdb"), "needs gdb")
    def test_a_bot_under_gdb_plays_and_is_watched(self):
        self.check_debugger("gdb -q -batch-silent -ex run --args")

    @unittest.skipUnless(shutil.which("strace"), "needs strace")
    def test_a_bot_under_strace_plays_and_is_watched(self):
        self.check_debugger("strace -f -o /dev/null")

    def test_a_bot_that_is_always_hindered_is_refused(self):
        self.env["ASAN_OPTIONS"] = "detect_leaks=0"  # that check needs ptrace
        self.prepare_system = forbid_ptrace
        self.assertIn("without disturbing it", self.tournament(self.ticker(), status=2).stderr)


class Traced(OnAnySystem):
    """Where the notifier is taken, every bot is traced."""

    def prepare_system(self):
        take_the_notifier()

    @unittest.skipUnless(shutil.which("strace"), "needs strace")
    def test_a_bot_under_a_debugger_is_refused_and_does_not_forfeit(self):
        run = self.tournament("strace -o /dev/null " + self.mock_bot("for _ in turns(): say('WAIT')"), status=2)
        self.assertIn("under a debugger", run.stderr)

    def test_a_crash_is_told_as_it_was(self):
        for last_act, told in (("os.abort()", "killed by signal 6"), ("os._exit(3)", "exited with code 3"),
                               ("os.kill(os.getpid(), signal.SIGTRAP)", "killed by signal 5"),
                               ("1 / 0", "ZeroDivisionError: division by zero, at ")):
            with self.subTest(last_act):
                shutil.rmtree(self.folder / "out", ignore_errors=True)
                bot = self.mock_bot(f"for turn in turns(): say('WAIT') if turn < 3 else {last_act}")
                self.assertIn(told, self.tournament(bot, status=0).stdout)

    def test_a_program_that_cannot_be_run_is_named(self):
        self.write("run.sh", "#!/no/such/shell\n").chmod(0o755)
        self.assertIn("#! line", self.tournament("./run.sh", status=2).stderr)

    def test_the_memory_of_a_bot_is_counted_once_however_many_threads_it_has(self):
        for megabytes in (200, 800):
            shutil.rmtree(self.folder / "out", ignore_errors=True)
            bot = self.mock_bot(f"""
                import threading
                memory = b"x" * ({megabytes} << 20)
                for _ in range(20): threading.Thread(target=time.sleep, args=[1000]).start()
                for _ in turns(): say("WAIT")
                """)
            run = self.tournament(shlex.join(["sh", "-c", f"{bot}; exit 9"]), status=0)
            self.assertEqual("MB of memory" in run.stderr, megabytes > 768)

    def test_a_bot_gets_no_processor_time_while_the_other_thinks(self):
        self.tournament(self.mock_bot(PONDERER, "ponderer"), self.mock_bot(OBSERVER, "observer"))
        self.assertEqual((self.folder / "used").read_text(), "0 0 0 0\n" * 6)

    def test_a_bot_does_not_notice_the_pause(self):
        self.write("map", "X...Y\n")
        slow = self.mock_bot("for _ in turns(): time.sleep(0.004); say('WAIT')", "slow")
        self.assert_draws(shlex.join(["bash", "-c", f"set -m; {self.mock_bot(EVENT_LOOP)}; exit 9"]), slow)

    @unittest.skipUnless(platform.machine() == "x86_64", "Arm gives no way to begin the call again")
    def test_a_signal_that_a_bot_ignores_does_not_fail_its_epoll_wait(self):
        self.assert_draws(self.mock_bot("""
            import ctypes, select
            events = select.epoll()
            for _ in turns():
                if os.fork() == 0:
                    time.sleep(0.005)
                    os._exit(0)
                failed = ctypes.CDLL(None).epoll_wait(events.fileno(), ctypes.create_string_buffer(16), 1, 30)
                say("" if failed else "WAIT")
            """))

    def test_a_bot_can_stop_and_continue_its_own_child(self):
        self.assert_draws(self.mock_bot("""
            if (child := os.fork()) == 0:
                os.kill(os.getpid(), signal.SIGSTOP)
                os._exit(7)
            os.waitpid(child, os.WUNTRACED)
            time.sleep(0.05)
            stays_stopped = os.waitpid(child, os.WNOHANG)[0] == 0
            os.kill(child, signal.SIGCONT)
            goes_on = os.waitpid(child, 0)[1] == 7 << 8
            for _ in turns(): say("WAIT" if stays_stopped and goes_on else "")
            """))

    def test_a_bot_does_not_outlive_a_killed_referee(self):
        bot = self.mock_bot("os.symlink(str(os.getpid()), 'pid'); time.sleep(1000)")
        with subprocess.Popen([PETRI, "tournament", bot, "wait", *self.flags], cwd=self.folder, env=self.env,
                              preexec_fn=take_the_notifier, close_fds=False, stderr=subprocess.DEVNULL) as process:
            wait_until((self.folder / "pid").is_symlink)
            process.send_signal(signal.SIGKILL)
        command_line = Path("/proc", os.readlink(self.folder / "pid"), "cmdline")  # a zombie's is empty
        wait_until(lambda: subprocess.run(["grep", "-qs", "mock", command_line]).returncode != 0)

    def test_a_busy_machine_charges_a_bot_for_its_own_time_alone(self):
        on_one_core = busy_core(self)
        self.prepare_system = lambda: (on_one_core(), take_the_notifier())
        self.flags = ("--map", self.write("map", "X...Y\nturn 98\n"), "--turn-ms=250", "--first-turn-ms=20000")
        for way, ms, forfeits in (("compute", 100, 0), ("threads", 100, 0), ("child", 100, 0), ("files", 50, 0),
                                  ("compute", 400, 2), ("threads", 400, 2), ("sleep", 400, 2)):
            with self.subTest(way=way, ms=ms):
                shutil.rmtree(self.folder / "out", ignore_errors=True)
                result = self.tournament(self.mock_bot(TIMED.replace("WAY", way).replace("MS", str(ms))))
                self.assertEqual(result["pairings"][0]["forfeits"], [forfeits, 0])
