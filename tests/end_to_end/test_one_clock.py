"""Both seats play under the same clock, and a bot is charged for its own time alone."""
import json
import os
import shlex
import shutil
import signal
import subprocess
import time
import unittest

from harness import BOT_PRELUDE, FIXTURES, LOOSE_CLOCK, PETRI, PetriTest, wait_until

# It notes the processor time that each of its opponent's helpers gets, in nanoseconds, late in each of its own turns.
OBSERVER = """
    def used():
        return [int(open(f"/proc/{pid}/schedstat").read().split()[0]) for pid in open("pids").read().split()]
    for turn in turns():
        time.sleep(0.5)
        before = used()
        time.sleep(0.2)
        print(*[now - then for now, then in zip(used(), before)], file=open("used", "a"))
        say("WAIT" if turn < 3 else "")
"""
# Its helpers never rest: a child, one that leaves the process group, an orphan, and a thread.
PONDERER = """
    import hashlib, threading
    def ponder():
        hashlib.pbkdf2_hmac("sha1", b"", b"", 2**31 - 1)  # which lets other threads of Python run
    def start_child():
        return os.fork() or ponder()
    pids = [start_child(), start_child()]
    os.setpgid(pids[1], pids[1])
    if (parent := os.fork()) == 0:
        print(start_child(), file=open("pids", "w"), flush=True)
        os._exit(0)
    os.waitpid(parent, 0)
    thread = threading.Thread(target=ponder, daemon=True)
    thread.start()
    print(*pids, f"{os.getpid()}/task/{thread.native_id}", file=open("pids", "a"), flush=True)
    for _ in turns(): say("WAIT")
"""
# It works on after each answer, so that it is paused, and then waits in an epoll_wait that it does not try again.
EVENT_LOOP = """
    import ctypes, select, threading
    def await_input(descriptor):
        events = select.epoll()
        events.register(descriptor, select.EPOLLIN)
        if ctypes.CDLL(None).epoll_wait(events.fileno(), ctypes.create_string_buffer(16), 1, -1) != 1:
            os._exit(1)
    threading.Thread(target=await_input, args=[os.pipe()[0]], daemon=True).start()
    for turn in turns():
        say("WAIT")
        until = time.thread_time() + turn % 10 / 4000
        while time.thread_time() < until:
            pass
        await_input(0)
"""
# It spends MS on each of its first turns but one, in the way named.
TIMED = """
    import threading
    def compute(share=1):
        until = time.thread_time() + share * MS / 1000
        while time.thread_time() < until:
            pass
    def sleep():
        time.sleep(MS / 1000)
    def thread(count=1):
        for _ in range(count):
            helper = threading.Thread(target=compute, args=[1 / count])
            helper.start()
            helper.join()
    def threads():
        thread(200)
    def files():
        for _ in range(200):
            open("/dev/null").close()
            compute(1 / 200)
    def child():
        if (pid := os.fork()) == 0:
            compute()
            os._exit(0)
        os.waitpid(pid, 0)
    for turn in turns():
        if turn > 1:
            WAY()
        say("WAIT")
"""


def busy_core(test):
    """Starts five busy loops on one core, and returns a preexec_fn that moves a process there."""
    def join_them():
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    for _ in range(5):
        loop = subprocess.Popen(["sh", "-c", "while :; do :; done"], preexec_fn=join_them)
        test.addCleanup(loop.wait)
        test.addCleanup(loop.kill)
    return join_them


class BusyMachine(PetriTest):
    """The games share one core with five busy loops, so by the wall clock 100 ms of computing take about 600."""

    def setUp(self):
        super().setUp()
        self.on_one_core = {"preexec_fn": busy_core(self)}
        self.flags = ("--map", self.write("map", "X...Y\nturn 97\n"), "--turn-ms=250", "--first-turn-ms=20000")

    def timed_bot(self, way, ms):
        return self.mock_bot(TIMED.replace("WAY", way).replace("MS", str(ms)))

    def play(self, way, ms):
        return self.petri_json("match", self.timed_bot(way, ms), "wait", *self.flags, **self.on_one_core)["players"]

    def test_waiting_for_a_processor_is_not_charged(self):
        for way in ("compute", "thread", "threads", "child"):
            with self.subTest(way):
                timed, instant = self.play(way, 100)
                self.assertEqual((timed["status"], timed["slow_turns"], timed["starved"]), ("ok", 2, True))
                self.assertLess(timed["max_ms"], 250)
                self.assertEqual((instant["status"], instant["starved"]), ("ok", False))

    def test_computing_and_sleeping_are_charged(self):
        for way in ("compute", "thread", "threads", "child", "sleep"):
            with self.subTest(way):
                self.assertEqual(self.play(way, 400)[0]["status"], "timeout")

    def test_a_run_says_in_how_many_games_a_bot_was_starved(self):
        run = self.petri("tournament", self.timed_bot("compute", 50), "wait", *self.flags, "--out=out",
                         **self.on_one_core)
        self.assertIn("mock.py was starved of processor time in 2 of 2 games", run.stdout)
        self.assertEqual([bot["starved_games"] for bot in self.petri_json("report", "out")["times"]], [2, 0])

    def test_a_league_its_batches_and_a_tuning_run_say_so_too(self):
        self.write("mine.py", BOT_PRELUDE + "for n in turns(): sum(range(3_000_000)); say('WAIT' if n < 5 else '')")
        self.petri("league", "add", "mine.py")
        self.petri("league", "lend", "batch", "--games=2", *LOOSE_CLOCK)
        self.petri("league", "run", "--dir=batch", **self.on_one_core)
        self.petri("league", "merge", "batch")
        self.assertIn("starved of processor time in 2 of 2 games", self.petri("league", "show").stdout)
        run = self.petri("tune", "mine.py", FIXTURES / "parameters-v1.json", "--pairs=1", "--check-pairs=0",
                         *LOOSE_CLOCK, **self.on_one_core)
        self.assertIn("starved of processor time in 2 of 2 games", run.stderr)


class Pausing(PetriTest):
    def assert_plays_on(self, bot):
        slow = self.mock_bot("for _ in turns(): time.sleep(0.004); say('WAIT')", "slow")
        result = self.petri_json("match", bot, slow, "--seed=1", *LOOSE_CLOCK)
        self.assertEqual((result["turns"], result["players"][0]["status"]), (100, "ok"), result["end"])

    def test_a_bot_gets_no_processor_time_while_the_other_thinks(self):
        ponderer, observer = self.mock_bot(PONDERER, "ponderer"), self.mock_bot(OBSERVER, "observer")
        self.petri("match", ponderer, observer, *LOOSE_CLOCK)
        self.petri("match", observer, ponderer, "--turn-ms=0", "--first-turn-ms=0")
        self.assertEqual((self.folder / "used").read_text(), "0 0 0 0\n" * 6)

    def test_a_bot_that_does_not_try_epoll_wait_again_plays_on(self):
        self.assert_plays_on(self.mock_bot(EVENT_LOOP))

    def test_a_bot_under_a_shell_with_job_control_plays_on(self):
        self.assert_plays_on(shlex.join(["bash", "-c", f"set -m; {self.mock_bot(EVENT_LOOP)}; exit 9"]))

    @unittest.skipUnless(shutil.which("gdb"), "needs gdb")
    def test_a_bot_under_a_debugger_plays_on(self):
        self.assert_plays_on(f"gdb -q -batch-silent -ex run --args {self.mock_bot(EVENT_LOOP)}")


class OneClock(PetriTest):
    def test_neither_seat_is_asked_before_both_have_started(self):
        slow = self.mock_bot("""
            import select
            time.sleep(0.2)
            early = select.select([0], [], [], 0)[0]
            for _ in turns(): say("asked too early" if early else "WAIT")
            """)
        for bots in ((slow, "wait"), ("wait", slow)):
            self.assertEqual(self.petri_json("match", *bots, *LOOSE_CLOCK)["turns"], 100)

    def test_a_suspended_referee_charges_nobody(self):
        bot = self.mock_bot("""
            for turn in turns():
                if turn == 2:
                    open("thinking", "w")
                    while not os.path.exists("continued"):
                        time.sleep(0.01)
                say("WAIT")
            """)
        process = self.start("match", bot, "wait", "--turn-ms=3000", "--first-turn-ms=20000", "--json")
        wait_until((self.folder / "thinking").exists)
        process.send_signal(signal.SIGSTOP)
        time.sleep(3.2)
        process.send_signal(signal.SIGCONT)
        self.write("continued", "")
        player = json.loads(process.communicate()[0])["players"][0]
        self.assertEqual(player["status"], "ok")
        self.assertLess(player["max_ms"], 3000)

    def test_ctrl_z_never_strands_a_bot_that_is_being_started(self):
        self.env["ASAN_OPTIONS"] = "detect_leaks=0"  # that check stops the program, and hangs if it is woken
        with subprocess.Popen([PETRI, "tournament", "echo bye", "echo bye", "--pairs=150", "--json", "-q",
                               *LOOSE_CLOCK], stdout=subprocess.PIPE, env=self.env, preexec_fn=os.setpgrp) as process:
            deadline = time.monotonic() + 300
            while process.poll() is None and time.monotonic() < deadline:
                os.killpg(process.pid, signal.SIGTSTP)
                time.sleep(0.001)
                os.killpg(process.pid, signal.SIGCONT)
                time.sleep(0.002)
            process.kill()
            self.assertEqual(json.load(process.stdout)["games"], 300)

    def test_turns_that_the_site_would_forfeit_are_counted_on_a_loose_clock(self):
        # Far over the limit, since a virtual machine's stolen time is left out, in steps of 10 ms.
        bot = self.mock_bot("for turn in turns(): time.sleep(0.3); say('WAIT' if turn < 4 else '')")
        self.assertEqual(self.petri_json("match", bot, "wait", *LOOSE_CLOCK)["players"][0]["slow_turns"], 3)
        self.assertIn("over 50 ms on 3 turns", self.petri("match", bot, "wait", *LOOSE_CLOCK).stdout)
        run = self.petri("tournament", bot, "wait", "--pairs=1", "--out=out", *LOOSE_CLOCK)
        self.assertIn("mock.py took over 50 ms on 6 turns", run.stdout)
        self.assertEqual(self.petri_json("report", "out")["times"][0]["slow_turns"], 6)

    def test_a_bot_is_told_the_turn_of_a_saved_position_beside_the_protocol(self):
        bot = self.mock_bot("for _ in turns(): say('WAIT ' + os.environ.get('PETRI_TURNS_PLAYED', 'unset'))")
        self.env["PETRI_TURNS_PLAYED"] = "3"
        for position, told in (("X...Y\nturn 98\n", "WAIT 98"), ("X...Y\n", "WAIT unset")):
            log = self.petri("match", bot, "wait", "--map", self.write("map", position), "--log=-", *LOOSE_CLOCK)
            self.assertEqual(json.loads(log.stdout)["turns"][0]["players"][0]["lines"], [told])

    def test_search_eats_its_last_meal_in_time(self):
        result = self.petri_json("match", "search --evals 200", "wait", "--map", FIXTURES / "last-meal.txt",
                                 *LOOSE_CLOCK)
        self.assertEqual(result["winner"], 0)
