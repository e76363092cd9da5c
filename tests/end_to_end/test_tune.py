"""petri tune, on a bot whose optimum is known."""
import json
import shutil

from harness import FIXTURES, LOOSE_CLOCK, SANITIZED, PetriTest

PARAMETERS = FIXTURES / "parameters-v1.json"
TUNE = ("tune", FIXTURES / "known_optimum.sh", PARAMETERS, *LOOSE_CLOCK)


class Tune(PetriTest):
    def test_it_finds_the_optimum_and_the_result_beats_the_start(self):
        # A sanitized build is too slow for a whole run, so it goes on from most of one.
        if SANITIZED:
            shutil.copytree(FIXTURES / "tuning-v1", self.folder / "out")
        result = self.petri_json(*TUNE, "--pairs=810", "--check-pairs=20", "--out=out", "--html=page.html")
        self.assertAlmostEqual(result["parameters"]["x"], 7, delta=1)
        self.assertAlmostEqual(result["parameters"]["n"], -20, delta=10)
        self.assertGreater(result["check"]["pairings"][0]["score"], 0.8)
        self.assertEqual((self.folder / "page.html").read_text().count("<svg"), 2)

    def test_a_run_that_is_cut_and_extended_ends_as_an_unbroken_one(self):
        self.petri(*TUNE, "--pairs=11", "--check-pairs=0", "--out=out", "--jobs=1")
        self.petri(*TUNE, "--pairs=20", "--out=out", "--shard=2/2")  # it leaves gaps
        arguments = (*TUNE, "--pairs=20", "--check-pairs=0")
        self.assertEqual(self.petri_json(*arguments, "--out=out", "--jobs=2"), self.petri_json(*arguments))
        self.assertIn("--league was 5", self.petri(*arguments, "--out=out", "--league=1", status=2).stderr)

    def test_a_version_2_run_opens_whole(self):
        shutil.copytree(FIXTURES / "tuning-v2", self.folder / "out")
        arguments = (*TUNE, "--pairs=4", "--check-pairs=0")
        run = self.petri(*arguments, "--out=out")
        self.assertIn("4 pairs in out", run.stderr)
        self.assertEqual(run.stdout, self.petri(*arguments).stdout)

    def test_a_version_1_run_opens_whole(self):
        shutil.copytree(FIXTURES / "tuning-v1", self.folder / "out")
        run = self.petri(*TUNE, "--pairs=800", "--check-pairs=0", "--out=out")
        self.assertIn("800 pairs in out", run.stderr)
        self.assertIn("--set x=7.592 --set n=-15", run.stdout)

    def test_forfeits_are_counted_and_remembered(self):
        self.write("mute.sh", "echo nonsense; sleep 5\n")
        for _ in range(2):
            run = self.petri("tune", "sh mute.sh", PARAMETERS, "--pairs=3", "--check-pairs=0", "--out=out",
                             *LOOSE_CLOCK)
            self.assertRegex(run.stderr, "6 games were forfeited.*\n.*nonsense")

    def test_it_tells_what_its_games_can_show_and_the_values_on_which_the_bot_crashed(self):
        self.write("bot.sh", 'case "$*" in *=40) echo WAIT; exit 3;; *=42) echo WAIT; echo WAIT; exit 4;; esac')
        self.write("depth.json", json.dumps({"format": "petri-parameters", "version": 1, "parameters": [
            {"name": "depth", "start": 41, "min": 40, "max": 43, "integer": True}]}))
        run = self.petri("tune", "sh bot.sh", "depth.json", "--pairs=2", "--check-pairs=0", "--html=page.html",
                         *LOOSE_CLOCK)
        self.assertRegex(run.stderr, r"^2 pairs can find a gain of about \d+ Elo")
        self.assertIn("Among them:\n  with depth=40, on turn 2 it exited with code 3\n", run.stderr)
        self.assertIn("<td>depth</td><td>41</td><td>41</td>", (self.folder / "page.html").read_text())

    def test_it_names_the_value_that_the_crashes_have_in_common(self):
        self.write("two.json", json.dumps({"format": "petri-parameters", "version": 1, "parameters": [
            {"name": "depth", "start": 41, "min": 40, "max": 43, "integer": True},
            {"name": "heat", "start": 0.5, "min": 0, "max": 1}]}))
        self.write("bot.sh", 'echo WAIT; case "$*" in *depth=40*) exit 3;; esac; yes WAIT')
        run = self.petri("tune", "sh bot.sh", "two.json", "--pairs=6", "--batch=1", "--check-pairs=0", "--seed=1",
                         *LOOSE_CLOCK)
        self.assertIn("which all have depth=40:\n  with depth=40 heat=", run.stderr)

    def test_a_value_is_never_rounded_out_of_its_range_nor_the_start_changed(self):
        self.write("bot.sh", 'echo "$2" >>sent; yes WAIT\n')
        self.write("heat.json", json.dumps({"format": "petri-parameters", "version": 1, "parameters": [
            {"name": "heat", "start": 0.004, "min": 0.001, "max": 200}]}))
        run = self.petri("tune", "sh bot.sh", "heat.json", "--pairs=1", "--check-pairs=1", "--league=1", *LOOSE_CLOCK)
        self.assertIn("does the bot read --set?", run.stdout)
        self.assertEqual(set((self.folder / "sent").read_text().split()), {"heat=0.001", "heat=0.004", "heat=20.00"})

    def test_mistakes_are_named(self):
        self.assertIn("wait has no parameter n", self.petri("tune", "wait", PARAMETERS, *LOOSE_CLOCK, status=2).stderr)
        for old, new, cause in (('"min": 0', '"mim": 0', "parameters[0]: unknown key 'mim'"),
                                ('"start": 3', '"start": 30', "start must be from min to max"),
                                ('"start": 10', '"start": 1.5', "parameters[1].start: expected a whole number")):
            self.write("bad.json", PARAMETERS.read_text().replace(old, new))
            self.assertIn(cause, self.petri("tune", "wait", "bad.json", status=2).stderr)
