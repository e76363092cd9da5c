"""Both seats play under the same clock, and a bot is charged for its own time alone."""
import json
import os
import signal
import subprocess
import time

from harness import FIXTURES, LOOSE_CLOCK, PETRI, PetriTest, wait_until

# It notes the state that it finds its opponent's helper in, some way into each turn.
OBSERVER = """
    for turn in turns():
        time.sleep(0.2)
        states = [open(f"/proc/{pid}/stat").read().rpartition(") ")[2][0] for pid in open("pids").read().split()]
        print(*states, file=open("states", "a"))
        say("WAIT" if turn < 4 else "")
"""
PONDERER = """
    pids = [os.getpid()]
    for leaves_group in (False, True):
        pid = os.fork()
        while pid == 0:
            time.sleep(0.001)
        if leaves_group:
            os.setpgid(pid, pid)
        pids.append(pid)
    print(*pids, file=open("pids", "w"), flush=True)
    for _ in turns(): say("WAIT")
"""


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

    def test_a_bot_and_its_children_are_stopped_while_the_other_thinks(self):
        bots = self.mock_bot(PONDERER, "ponderer"), self.mock_bot(OBSERVER, "observer")
        for seats, clock in ((bots, LOOSE_CLOCK), (bots[::-1], ("--turn-ms=0", "--first-turn-ms=0"))):
            self.petri("match", *seats, *clock)
        self.assertEqual((self.folder / "states").read_text(), "T T T\n" * 8)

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
        bot = self.mock_bot("for turn in turns(): time.sleep(0.06); say('WAIT' if turn < 4 else '')")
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
