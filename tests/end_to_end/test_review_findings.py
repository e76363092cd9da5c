"""What petri review finds, with the real analyst. Nothing here reads a clock, so each run finds the same."""
import json
import shlex
import sys

from harness import LOOSE_CLOCK, PETRI_BOT, ROOT, PetriTest


class Findings(PetriTest):
    def review_of(self, bot, opponent, pairs, *flags):
        report = self.petri_json("tournament", bot, opponent, f"--pairs={pairs}", "--out=run", *LOOSE_CLOCK)
        return self.petri_json("review", "run", "--me", report["pairings"][0]["bots"][0], *flags)

    def costliest_kind_with(self, fault):
        bot = shlex.join([sys.executable, str(ROOT / "tests/testing/planted_fault.py"), fault, str(PETRI_BOT),
                          "--evals=100"])
        review = self.review_of(bot, "search --evals 30", 12, "--evals=600")  # fewer leave it to one game
        self.assertEqual(review["mistakes"], sorted(review["mistakes"], key=lambda mistake: -mistake["cost"]))
        return review["kinds"][0]["kind"]

    def test_a_bot_that_never_harvests_c_starves(self):
        self.assertEqual(self.costliest_kind_with("never_harvests_c"), "starving")

    def test_a_bot_that_never_spores_is_told_so(self):
        self.assertEqual(self.costliest_kind_with("never_spores"), "late-first-spore")

    def test_the_starter_is_told_to_harvest_and_that_is_worth_most(self):
        self.petri("new", "py")
        self.assertEqual(self.review_of("bot.py", "search --level 3", 4)["kinds"][0]["kind"], "starving")
        first = self.petri_json("review", "run", "--me=bot.py", "--worth", "--kinds=2", "--pairs=16")["kinds"][0]
        self.assertEqual(first["kind"], "starving")
        self.assertGreater(first["elo"], first["elo_error"])

    def test_a_bot_that_waits_is_told_so(self):
        self.assertEqual(self.review_of("wait", "dijkstra", 2)["kinds"][0]["kind"], "idle-organism")

    def test_a_bot_with_a_memory_fails_each_scenario_and_the_advice_passes(self):
        review = self.review_of("random", "random --seed 2", 1, "--save-scenarios=suite")
        saved = [mistake for mistake in review["mistakes"] if mistake["scenario"]]
        self.assertTrue(any(mistake["turn"] > 1 for mistake in saved))
        self.petri("scenario", "suite")
        report = self.petri_json("scenario", "suite", "--bot=random", status=1)
        self.assertEqual((report["passed"], report["failed"]), (0, len({mistake["scenario"] for mistake in saved})))
        for mistake in saved[:2]:
            self.petri("scenario", mistake["scenario"], "--bot", self.bot_that_plays(mistake, mistake["best"]))

    def bot_that_plays(self, mistake, move):
        """It answers as the log does until the mistake's turn."""
        turns = json.loads((self.folder / mistake["game"]).read_text())["turns"][:mistake["turn"] - 1]
        lines = [line for turn in turns for line in turn["players"][mistake["seat"]]["lines"]]
        return self.mock_bot(f"say({chr(10).join(lines + move)!r})\nsys.stdin.read()")

    def log_a_missed_meal(self):
        """On the last turn player 0 wins by growing on any cell, and waits instead."""
        self.write("board.txt", ".X.#Y\nstock 0: 2 2 2 2\nstock 1: 0 9 0 0\nturn 99\n")
        self.petri("match", "wait", "wait", "--map=board.txt", "--log=a.json", *LOOSE_CLOCK)

    def test_any_move_as_good_as_the_best_passes_a_scenario_from_a_replay(self):
        self.log_a_missed_meal()
        self.petri("replay", "a.json", "--turn=99", "--save-scenario=saved.json")
        self.assertIn("the solution is GROW", self.petri("scenario", "saved.json", "--bot=wait", status=1).stdout)
        for move in ("GROW 1 0 0 BASIC", "GROW 1 2 0 TENTACLE S"):
            self.petri("scenario", "saved.json", "--bot", self.mock_bot(f"for _ in turns(): say({move!r})"))

    def test_a_move_that_was_no_mistake_is_saved_with_a_warning(self):
        self.log_a_missed_meal()
        run = self.petri("replay", "a.json", "--turn=99", "--seat=1", "--save-scenario=saved.json")
        self.assertIn("no clear mistake", run.stderr)

    def test_a_scenario_that_is_there_is_not_replaced(self):
        self.log_a_missed_meal()
        review = ("review", "a.json", "--me=wait", "--save-scenarios=suite")
        path = self.folder / self.petri_json(*review)["mistakes"][0]["scenario"]
        path.write_text(edited := path.read_text().replace('"title": "', '"title": "Edited '))
        self.petri(*review)
        self.assertEqual(path.read_text(), edited)
