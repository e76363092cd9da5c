"""petri replay on our own logs."""
import json
import shlex

from harness import FIXTURES, LOOSE_CLOCK, PETRI_BOT, SANITIZED, PetriTest

SKIRMISH = FIXTURES / "skirmish-log.json"


class ReplayTest(PetriTest):
    def play(self, *bots, seed=2):
        return self.petri_json("match", *(bots or ("dijkstra", "dijkstra")), f"--seed={seed}", "--log=game.json",
                               *LOOSE_CLOCK)

    def altered(self, change, source=SKIRMISH):
        log = json.loads(source.read_text())
        change(log)
        return self.write("altered.json", json.dumps(log))


class Printing(ReplayTest):
    def test_a_turn_is_printed_with_its_events_and_reasons(self):
        text = self.petri("replay", SKIRMISH, "--turn=3").stdout
        self.assertIn(" 2  R  O  O ### o  o  o  o  o  o  r  .\n", text)
        self.assertIn("* P1 spores ROOT 19 at (3, 1)\n", text)
        self.assertIn("GROW 11 4 4 BASIC  <- skipped: (4, 4) is a wall\n", text)

    def test_a_pipe_gets_the_last_turn_and_the_ending_as_plain_text(self):
        text = self.petri("replay", "-", input=SKIRMISH.read_text()).stdout
        self.assertTrue(text.startswith("turn 5\n"))
        self.assertIn("blue (player 0) wins 11 to -1", text)
        self.assertNotIn("\x1b", text)

    def test_json_is_that_of_the_match(self):
        self.assertEqual(self.play(), self.petri_json("replay", "game.json"))

    def test_match_and_replay_write_the_same_page(self):
        self.petri("match", "wait", "dijkstra", "--league=1", "--log=game.json", "--html=game.html", *LOOSE_CLOCK)
        self.assertTrue(self.petri("replay", "game.json", "--html=-").stdout == (self.folder / "game.html").read_text())

    def test_bad_input_gets_one_message_with_the_files_name(self):
        text = SKIRMISH.read_text()
        for content, cause in [(text[:700], "cut short"), ("", "empty"), ("[1]", "neither a Petri log"),
                               (text.replace('"version":1', '"version":99'), "update Petri"),
                               (text.replace("cellularena", "chess"), "chess"), ("<!doctype html>", "web page")]:
            with self.subTest(cause):
                run = self.petri("replay", self.write("bad.json", content), status=2)
                self.assertRegex(run.stderr, f"^[^\n]*bad.json[^\n]*{cause}[^\n]*\n$")
        self.assertIn("it has turns 0 to 5", self.petri("replay", SKIRMISH, "--turn=6", status=2).stderr)

    def test_the_log_is_never_written_over(self):
        log = self.write("game.json", SKIRMISH.read_text())
        self.petri("replay", "game.json", "--html=./game.json", status=2)
        self.assertEqual(log.read_text(), SKIRMISH.read_text())


class Verifying(ReplayTest):
    def test_a_true_record_passes(self):
        self.assertIn("replays as recorded", self.petri("replay", SKIRMISH, "--verify").stdout)

    def test_the_first_difference_is_named(self):
        def player(turn, seat, **fields):
            return lambda log: log["turns"][turn - 1]["players"][seat].update(fields)

        for change, difference in [
            (player(2, 0, lines=["WAIT"]), "turn 2, player 0's stock: recorded 9 9 8 8, replayed 8 9 9 9"),
            (player(4, 1, organs=5), "turn 4, player 1's organs: recorded 5, replayed 4"),
            (player(4, 1, lines=["WAIT"]), "turn 4, player 1's number of commands: recorded 1, replayed 2"),
            (player(3, 0, skipped=[]), "'GROW 11 4 4 BASIC': recorded as played, replayed as skipped"),
            (player(5, 1, lines=["WAIT", "WAIT"]), "status: recorded invalid, replayed ok"),
            (lambda log: log["turns"].pop(), "the ending: recorded forfeit, replayed none"),
            (lambda log: log["turns"].pop(0), "number: recorded 2, replayed 1"),
            (lambda log: log["turns"].append(log["turns"][-1]), "the game ended on turn 5"),
            (lambda log: log["result"].update(scores=[11, 12]), "the scores: recorded 11 12, replayed 11 -1"),
            (lambda log: log["result"].update(winner=1), "winner: recorded 1, replayed 0"),
            (lambda log: log.update(seed="1", league=5), "the map is not that of seed 1"),
        ]:
            with self.subTest(difference):
                self.assertIn(difference, self.petri("replay", self.altered(change), "--verify", status=1).stdout)

    def test_an_organ_turned_round_is_found_on_its_own_turn(self):
        self.petri("match", "dijkstra", "wait", "--league=1", "--seed=1", "--log=game.json", *LOOSE_CLOCK)

        def turn_round(log):
            lines = log["turns"][1]["players"][0]["lines"]
            lines[0] = " ".join([*lines[0].split()[:5], "W"])

        run = self.petri("replay", self.altered(turn_round, self.folder / "game.json"), "--verify", status=1)
        self.assertIn("turn 2: its commands leave another board", run.stdout)

    def test_an_altered_log_can_still_be_watched_after_a_warning(self):
        run = self.petri("replay", self.altered(lambda log: log["result"].update(scores=[0, 1])), "--json")
        self.assertIn("does not replay as recorded", run.stderr)
        self.assertEqual(json.loads(run.stdout)["scores"], [11, -1])


class Debugging(ReplayTest):
    def test_input_is_the_bytes_that_were_sent(self):
        # tee writes a turn to its files in order, so the copy is whole before the bot has seen it.
        spy = shlex.join(["sh", "-c", 'tee /dev/fd/3 3>&1 >sent.txt | "$0" --strategy dijkstra', str(PETRI_BOT)])
        self.play("dijkstra", spy)
        whole = self.petri("replay", "game.json", "--input=1").stdout
        self.assertTrue(whole == (self.folder / "sent.txt").read_text())
        start = self.petri("replay", SKIRMISH, "--input=0", "--turn=1").stdout
        self.assertTrue(start.startswith("12 5\n19\n1 0 A -1 0 X 0 0\n") and start.endswith("\n9 9 9 9\n9 9 9 9\n1\n"))

    def test_a_rerun_of_the_same_bot_takes_its_seat_and_finds_no_difference(self):
        turns = self.play("wait", "dijkstra")["turns"]
        verdict, _, times = self.petri("replay", "game.json", "--rerun=dijkstra").stdout.partition("Milliseconds")
        self.assertEqual(verdict, f"As player 1, dijkstra gives the same answers on all {turns} turns.\n")
        self.assertEqual(times.count("."), turns)

    def test_a_rerun_does_not_guess_between_two_versions_of_one_file(self):
        log = {**json.loads(SKIRMISH.read_text()), "bots": ["wait", "wait"], "names": ["wait", "wait-v2"]}
        self.assertIn("takes each", self.petri("replay", self.write("a.json", json.dumps(log)), "--rerun=wait").stderr)

    def test_a_rerun_of_another_bot_says_why_it_takes_each_seat(self):
        run = self.petri("replay", SKIRMISH, "--rerun=random", "--turn=1")
        self.assertEqual(run.stdout.count("As player"), 2)
        self.assertIn("--seat chooses", run.stderr)

    def test_a_rerun_shows_changed_commands_but_not_changed_spelling(self):
        bot = self.mock_bot("""
            for turn in turns():
                say(["GROWTH 5 3 2 BASIC n hello", "GROW 3 1 1 HARVESTER E"][turn - 1])
            """)
        text = self.petri("replay", SKIRMISH, "--rerun", bot, "--seat=0", "--turn=2").stdout
        self.assertTrue(text.startswith("turn 2, player 0\n  recorded: GROW 3 1 1 HARVESTER N\n"
                                        "  now:      GROW 3 1 1 HARVESTER E\n"), text)
        rerun, = self.petri_json("replay", SKIRMISH, "--rerun", bot, "--seat=0")["reruns"]
        self.assertEqual((rerun["status"], [each["turn"] for each in rerun["differences"]]), ("crash", [2, 3]))

    def test_a_saved_turn_plays_on_with_the_same_input(self):
        self.petri("replay", SKIRMISH, "--turn=3", "--save-map=saved.txt")
        self.petri("match", "wait", "wait", "--map=saved.txt", "--log=later.json", *LOOSE_CLOCK)
        size, turn_four = self.petri("replay", "later.json", "--input=1", "--turn=4").stdout.split("\n", 1)
        self.assertEqual(size, "12 5")
        self.assertTrue(self.petri("replay", SKIRMISH, "--input=1", "--turn=4").stdout.endswith(turn_four))
        self.assertIn("it has turns 3 to", self.petri("replay", "later.json", "--turn=2", status=2).stderr)


class Analysing(ReplayTest):
    ANALYST = """
        sys.stdin.readline()
        while line := sys.stdin.readline():
            owners = [sys.stdin.readline().split()[3] for _ in range(int(line))]
            roots = [sys.stdin.readline() for _ in range(3)][2]
            os.write(2, f"@value {(owners.count('1') - owners.count('0')) / 10}\\n@best run\\n".encode())
            say(b"WAIT\\n" * int(roots))
        """

    def test_a_users_bot_can_be_the_analyst(self):
        analyst = self.mock_bot(self.ANALYST)
        analysis = self.petri_json("replay", SKIRMISH, "--analyse", "--analyst", analyst)["analysis"]
        self.assertEqual([turn["value"] for turn in analysis["turns"]], [0.2, 0.2, 0.2, 0.1, 0.7, 1])
        self.assertEqual([swing["turn"] for swing in analysis["swings"]], [4])
        self.assertIn("On turn 4 the game swings to P0, from +0.10 to +0.70.\n"
                      "  P1 played:         WAIT; WAIT\n  the analyst plays: run\n",
                      self.petri("replay", SKIRMISH, "--analyst", analyst).stdout)

    def test_the_default_analyst_gives_values_and_advice_and_the_same_each_time(self):
        # Under the sanitizers its full budget would take a minute.
        flag = "--analyst=search --debug --evals 50" if SANITIZED else "--analyse"
        first, second = (self.petri_json("replay", SKIRMISH, flag, "--turn-ms=0")["analysis"] for _ in range(2))
        self.assertEqual(first, second)
        self.assertTrue(all(-1 <= turn["value"] <= 1 for turn in first["turns"]))
        self.assertTrue(all(all(turn["best"]) for turn in first["turns"][1:]))

    def test_an_analyst_without_values_still_advises(self):
        run = self.petri("replay", SKIRMISH, "--analyst=wait", "--turn=1")
        self.assertIn("no @value", run.stderr)
        self.assertIn("analyst: WAIT", run.stdout)

    def test_an_analyst_that_does_not_start_is_an_error(self):
        self.assertIn("on turn 1 the analyst", self.petri("replay", SKIRMISH, "--analyst=false", status=2).stderr)
