"""`petri-bot --level`, as a user meets it."""
import subprocess

from harness import LOOSE_CLOCK, PETRI_BOT, PetriTest


class Levels(PetriTest):
    def refusal(self, *flags):
        run = subprocess.run([PETRI_BOT, *flags], input="", capture_output=True, text=True)
        self.assertEqual(run.returncode, 2)
        return run.stderr

    def test_a_level_is_from_1_to_10(self):
        for level in ("0", "11", "-1", "2.5", "easy", ""):
            self.assertIn(f"from 1 to 10, not '{level}'", self.refusal("--level", level))

    def test_nothing_else_may_change_a_levels_strength(self):
        for flag in ("--ms=5", "--evals=5", "--set=exploration=1", "--weights=file", "--analyse"):
            for flags in (("--level=7", flag), (flag, "--level=7")):
                self.assertIn(f"takes no {flag.split('=')[0]}", self.refusal(*flags))
        self.assertIn("only search", self.refusal("--strategy=random", "--level=1"))

    def test_a_level_is_an_argument_of_the_built_in_search(self):
        game = self.petri_json("match", "search --level 1", "search --level=6", "--seed=1", *LOOSE_CLOCK)
        self.assertEqual(game["winner"], 1)
