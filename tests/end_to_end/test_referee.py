"""petri referee, as cg-brutaltester, psyleague and cgarena call it."""
import json
import os
import signal
import subprocess

from harness import LOOSE_CLOCK, PETRI, PetriTest, wait_until

TAGS = """\
[PDATA+] sims = 5
  [PDATA+] sims = 7.5 in all
[PDATA+] sims = many
[PDATA][4] nodes = 9
[PDATA][5] nodes = 11
[TDATA][0] free = 57
[PDATA][70000] nodes = 1
[PDATA] plan = rush the centre
[PDATA] plan = hold the line
[PDATA] empty =
"""


class ForeignTools(PetriTest):
    def test_scores_come_first_and_nothing_is_on_stderr(self):
        bot = self.mock_bot("os.write(2, b'hello\\n'); say('oops')")
        for seed in (("-d", "seed=-12"), ("-seed", "-12")):
            run = self.petri("referee", "-p1", bot, "-p2", "wait", *seed, "-s", "-l", "game.json", *LOOSE_CLOCK)
            self.assertEqual((run.stdout, run.stderr), ("-1\n1\nseed=-12\n", ""))
        log = json.loads((self.folder / "game.json").read_text())
        self.assertEqual((log["scores"], log["errors"]), ({"0": -1, "1": 1}, {"0": ["hello\n"], "1": [None]}))
        self.petri("replay", "game.json", "--verify")

    def test_the_leagues_json_holds_ranks_errors_and_tags(self):
        bot = self.mock_bot("os.write(2, b'[PDATA] depth = 2.5\\n[TDATA] kind = open\\n'); say('oops')")
        arguments = ("referee", "-p1", bot, "-p2", "wait", "--league=1", *LOOSE_CLOCK, "--format")
        psyleague = json.loads(self.petri(*arguments, "psyleague").stdout)
        self.assertEqual((psyleague["ranks"], psyleague["errors"]), ([1, 0], [1, 0]))
        self.assertEqual((psyleague["player_data"], psyleague["test_data"]["kind"]), ([{"depth": "2.5"}, {}], "open"))
        attributes = json.loads(self.petri(*arguments, "cgarena").stdout)["attributes"]
        self.assertIn({"name": "width", "player": None, "turn": None, "value": "18"}, attributes)
        self.assertIn({"name": "depth", "player": 0, "turn": None, "value": "2.5"}, attributes)

    def test_the_seed_is_found_among_any_properties_and_never_passed_over(self):
        play = ("referee", "-p1", "wait", "-p2", "wait", "--league=1", *LOOSE_CLOCK, "-d")
        for properties in ("seed = 12", "seed:12", "myseed=3 seed=12", "size=2\nseed=12\n"):
            self.assertIn("seed=12\n", self.petri(*play, properties).stdout)
        for properties in ("12", "SEED=12", "seed=twelve"):
            self.assertIn("-d takes seed=", self.petri(*play, properties, status=2).stderr)

    def test_tags_count_though_the_stderr_round_them_is_cut(self):
        bot = self.mock_bot("sys.stderr.write(('x' * 50 + '\\n[PDATA+] sims = 12\\n') * 1000); say('oops')")
        result = self.petri("referee", "-p1", bot, "-p2", "wait", *LOOSE_CLOCK, "--format=psyleague").stdout
        self.assertEqual(json.loads(result)["player_data"][0], {"sims": "12000"})

    def tags_for(self, tool):
        bot = self.mock_bot(f"os.write(2, {TAGS.encode()!r}); say('oops')")
        return json.loads(self.petri("referee", "-p1", "wait", "-p2", bot, *LOOSE_CLOCK, "--format", tool).stdout)

    def test_psyleague_gets_sums_and_the_first_word_of_the_last_value(self):
        result = self.tags_for("psyleague")
        self.assertEqual(result["player_data"], [{}, {"sims": "12.5", "plan": "hold"}])
        self.assertEqual(set(result["test_data"]), {"seed", "width", "height", "turns"})

    def test_cgarena_gets_turns_and_the_whole_of_the_first_value(self):
        found = {(a["name"], a["player"], a["turn"], a["value"]) for a in self.tags_for("cgarena")["attributes"]
                 if a["name"] not in ("seed", "width", "height", "turns")}
        self.assertEqual(found, {("sims", 1, None, "12.5"), ("nodes", 1, 4, "9"), ("nodes", 1, 5, "11"),
                                 ("free", None, 0, "57"), ("plan", 1, None, "rush the centre")})

    def interrupt(self, disposition, command):
        """Presses Ctrl-C while a bot is thinking. Returns the exit status and the output."""
        bot = self.mock_bot("""
            open("thinking", "w").close()
            while not os.path.exists("go on"):
                time.sleep(0.01)
            for _ in turns():
                say("WAIT")
            """)
        players = ["-p1", bot, "-p2", "wait"] if command == "referee" else [bot, "wait"]
        with subprocess.Popen([PETRI, command, *players, "--seed=3", *LOOSE_CLOCK], cwd=self.folder, env=self.env,
                              text=True, stdout=subprocess.PIPE, start_new_session=True,
                              preexec_fn=lambda: signal.signal(signal.SIGINT, disposition)) as run:
            wait_until((self.folder / "thinking").exists)
            os.killpg(run.pid, signal.SIGINT)
            self.write("go on", "")
            return run.wait(60), run.stdout.read()

    def test_a_referee_started_with_sigint_ignored_finishes_its_game(self):
        status, output = self.interrupt(signal.SIG_IGN, "referee")
        self.assertEqual((status, output), (0, self.petri("referee", "-p1", "wait", "-p2", "wait", "--seed=3",
                                                          *LOOSE_CLOCK).stdout))

    def test_any_other_referee_stops(self):
        self.assertEqual(self.interrupt(signal.SIG_DFL, "referee"), (130, ""))

    def test_a_match_in_a_scripts_background_still_stops(self):
        self.assertEqual(self.interrupt(signal.SIG_IGN, "match")[0], 130)
