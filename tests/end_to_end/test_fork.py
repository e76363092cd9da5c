"""petri match --from: playing on from a logged game."""
import json

from harness import FIXTURES, LOOSE_CLOCK, PetriTest
from test_replay_codingame import site_replay

SKIRMISH = FIXTURES / "skirmish-log.json"


class Fork(PetriTest):
    def play(self, *arguments, log="game.json"):
        self.petri("match", *arguments, f"--log={log}", *LOOSE_CLOCK)
        return json.loads((self.folder / log).read_text())

    def fork(self, *arguments, source="game.json"):
        forked = self.play(*arguments, "--from", source, log="fork.json")
        self.petri("replay", "fork.json", "--verify")
        return forked

    def answers(self, log, seat=None):
        both = [[player["lines"] for player in turn["players"]] for turn in log["turns"]]
        return both if seat is None else [turn[seat] for turn in both]

    def test_the_same_bots_with_a_memory_play_the_same_game_from_any_turn(self):
        bots = ("random --seed 3", "search --evals 10")
        game = self.play(*bots, "--seed=4", "--league=4")
        for turn in (0, 5, len(game["turns"]) - 1):
            forked = self.fork(*bots, f"--turn={turn}")
            self.assertEqual(self.answers(forked), self.answers(game))
            self.assertEqual((forked["seed"], forked["league"], forked["turns"][:turn]), ("4", 4, game["turns"][:turn]))

    def test_other_bots_take_over_a_replay_from_the_site(self):
        game = self.play("dijkstra", "random", "--seed=4")
        self.write("site.json", json.dumps(site_replay(game)))
        forked = self.fork("wait", "dijkstra", "--turn=3", source="site.json")
        self.assertEqual(self.answers(forked)[:3], self.answers(game)[:3])
        self.assertEqual({line for lines in self.answers(forked, 0)[3:] for line in lines}, {"WAIT"})

    def test_play_replaces_one_answer_and_the_bot_still_reads_that_turn(self):
        self.play("wait", "wait", "--map", self.write("map.txt", "X...Y\nstock 0: 9 0 0 0\nstock 1: 9 0 0 0\nturn 95"))
        counter = self.mock_bot("for turn in turns(): say(f'WAIT {int(os.environ[\"PETRI_TURNS_PLAYED\"]) + turn}')")
        forked = self.fork("wait", counter, "--turn=97", "--seat=1", "--play=GROW 2 3 0 BASIC")
        self.assertEqual(self.answers(forked, 1), [["WAIT"], ["WAIT"], ["GROW 2 3 0 BASIC"], ["WAIT 99"], ["WAIT 100"]])
        self.assertEqual(forked["result"]["scores"], [1, 2])

    def test_a_rerun_compares_only_the_answers_that_were_the_bots_own(self):
        self.play("random", "wait", "--seed=4", "--league=1")
        forked = self.fork("dijkstra", "wait", "--turn=3", "--seat=0", "--play=WAIT")
        self.assertEqual(forked["first_own_turns"], [5, 4])
        self.assertIn(f"the same answers on all {len(forked['turns']) - 4} turns",
                      self.petri("replay", "fork.json", "--rerun=dijkstra").stdout)

    def test_a_bot_that_crashes_while_it_is_fed_loses_on_the_next_turn(self):
        result = self.petri_json("match", self.mock_bot("say('WAIT')"), "wait", "--from", SKIRMISH, "--turn=3",
                                 *LOOSE_CLOCK)
        self.assertEqual((result["turns"], result["winner"], result["players"][0]["status"]), (4, 1, "crash"))
        self.assertIn("when it was fed turn 2", result["players"][0]["problem"])

    def test_the_report_tells_of_a_skipped_play_and_not_of_the_earlier_bots_faults(self):
        fork = ("match", "wait", "wait", "--from", SKIRMISH, "--turn=3", *LOOSE_CLOCK)
        self.assertNotIn("skipped", self.petri(*fork).stdout)
        self.assertIn("1 command skipped, the first on turn 4: (4, 4) is a wall",
                      self.petri(*fork, "--seat=0", "--play=GROW 11 4 4 BASIC").stdout)

    def test_flags_that_do_not_suit_are_refused_and_the_log_is_never_written_over(self):
        log = self.write("game.json", SKIRMISH.read_text())
        for arguments, cause in ((["--turn=1"], "go with --from"), (["--from=game.json"], "needs --turn"),
                                 (["--from=game.json", "--turn=5"], "over after turn 5"),
                                 (["--from=game.json", "--turn=9"], "it has turns 0 to 5"),
                                 (["--from=game.json", "--turn=1", "--play=WAIT"], "go together"),
                                 (["--from=game.json", "--turn=1", "--seat=0", "--play=run"], "not a command"),
                                 (["--from=game.json", "--turn=1", "--map=map.txt"], "--map"),
                                 (["--from", FIXTURES / "lobby-log-v1.json", "--turn=1"], "not a game of Cellularena"),
                                 (["--from=game.json", "--turn=1", "--log=./game.json"], "game.json")):
            self.assertIn(cause, self.petri("match", "wait", "wait", *arguments, status=2).stderr)
        self.assertEqual(log.read_text(), SKIRMISH.read_text())
