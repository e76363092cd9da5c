"""The search as it is submitted, and as it is trained."""
import json
import shlex
import shutil
import signal
import subprocess
import time

from harness import BUILD, FIXTURES, LOOSE_CLOCK, PETRI_BOT, ROOT, PetriTest
import test_amalgamate

SHIPPED = ROOT / "bot/evaluation/packed_weights.h"


class Submission(PetriTest):
    amalgamate = test_amalgamate.Amalgamate.amalgamate
    built = test_amalgamate.Amalgamate.built

    def answers(self, bot):
        self.petri("match", f"{bot} --evals 150", "dijkstra", "--seed=4", "--log=game.json", *LOOSE_CLOCK)
        return [turn["players"][0]["lines"] for turn in json.loads((self.folder / "game.json").read_text())["turns"]]

    def test_it_fits_and_answers_as_petri_bot_does(self):
        source = self.amalgamate()
        self.assertLessEqual(len(source.replace("\n", "\r\n").encode("utf-16-le")) // 2, 100_000)
        self.assertIn("kOrganismsNearEnemy", source)
        for never_run in ("manhattan", "play_in_batches", "PETRI_TURNS_PLAYED", "WordReader", "RetiredFeatures("):
            self.assertNotIn(never_run, source)
        built = self.built(source)
        self.assertEqual(self.answers(shlex.quote(str(built))), self.answers("search"))
        refusal = subprocess.run([built, "--set", "recency=1"], stdin=subprocess.DEVNULL, capture_output=True)
        self.assertEqual((refusal.returncode, refusal.stderr), (2, b"expected --ms N, --evals N or --seed N\n"))
        subprocess.run([test_amalgamate.COMPILER, "-std=gnu++20", "-fsyntax-only", "one.cpp"], cwd=self.folder,
                       check=True)

    def copy_the_bot(self):
        for folder in ("bot", "shared", "scripts"):
            shutil.copytree(ROOT / folder, self.folder / folder)
        (self.folder / "build").mkdir()
        (self.folder / "build/bin").symlink_to(BUILD / "bin")

    def amalgamate_the_copy(self):
        return subprocess.run(["python3", "-B", "scripts/amalgamate.py"], cwd=self.folder, capture_output=True,
                              encoding="utf-8", env={**self.env, "PETRI_BUILD": self.folder / "build"})

    def test_released_weights_bring_their_retired_features_along(self):
        self.copy_the_bot()
        released = shutil.copy(FIXTURES / "weights-v2.txt", self.folder / "bot/evaluation/packed_weights.h")
        built = self.built(self.amalgamate_the_copy().stdout)
        self.assertEqual(self.answers(shlex.quote(str(built))),
                         self.answers(f"search --weights {shlex.quote(str(released))}"))

    def test_more_code_gets_coarser_weights_and_is_told_so(self):
        self.copy_the_bot()
        with open(self.folder / "bot/strategy/search.cpp", "a") as source:
            source.write(f'const char* note = "{"x" * 10_000}";\n')
        run = self.amalgamate_the_copy()
        self.assertIn("the submission gets coarser ones", run.stderr)
        self.assertIn("x" * 10_000, run.stdout)
        self.assertTrue(99_500 < len(run.stdout.replace("\n", "\r\n")) <= 100_000, run.stderr)
        rounded, = (self.folder / "build/rounding").glob("*.h")
        self.assertIn(rounded.read_text().split('"')[1], run.stdout)
        bot = f"search --evals 20 --weights {shlex.quote(str(rounded))}"
        self.petri("match", bot, "random", "--seed=4", "--log=game.json", *LOOSE_CLOCK)
        self.assertEqual(json.loads((self.folder / "game.json").read_text())["result"]["winner"], 0)

    def test_it_plays_an_earlier_commit(self):
        if subprocess.run(["git", "-C", ROOT, "rev-parse", "HEAD"], capture_output=True).returncode != 0:
            self.skipTest("this is not a git checkout")
        versus = [ROOT / "scripts/versus.sh", "HEAD", "--evals 5", "--pairs=1", "--league=1", "--json", *LOOSE_CLOCK]
        result = json.loads(subprocess.check_output(versus, cwd=self.folder, env={**self.env, "PETRI_BUILD": BUILD}))
        self.assertEqual((result["games"], result["pairings"][0]["forfeits"]), (2, [0, 0]))

    def test_squeezing_out_blanks_does_not_change_what_code_means(self):
        padding = "".join(f"int f{n}(int a) {{ return a + a + a + a + a + a + a + a; }}\n" for n in range(2000))
        self.write("main.cpp", padding + """#include <cstdio>
#define ONE (1)
unsigned
int two = 1 + \\

    1;
unsigned \\
    int across_lines(int a, int* p)
#
{ return a -
  -1 + a /
  *p + 0xE
  + two; }
int main() {
    int a = 5, *p = &a;
    std::printf("a  b %d %d %d %d %u", a - -1, a / *p, 0xE + ONE, a + +a & 6, across_lines(a, p));
}""")
        source = self.amalgamate("main.cpp")
        self.assertIn("return a+a+a", source)
        built = self.built(source.replace("O3,inline", "O0"))
        self.assertEqual(subprocess.check_output([built], text=True), "a  b 6 1 15 2 23")


class SavedTurn(PetriTest):
    """The only cell left is the source that it harvests, which is best eaten last."""
    INPUT = ("7 1\n7\n0 0 ROOT 1 1 N 0 1\n1 0 HARVESTER 1 3 E 1 1\n2 0 A -1 0 X 0 0\n3 0 WALL -1 0 X 0 0\n"
             "4 0 ROOT 0 2 N 0 2\n5 0 HARVESTER 0 4 E 2 2\n6 0 WALL -1 0 X 0 0\n1 0 0 0\n0 0 0 0\n1\n")

    def run_bot(self, turns, *flags):
        return subprocess.run([PETRI_BOT, *flags], input=self.INPUT, text=True, capture_output=True,
                              env={**self.env, "PETRI_TURNS_PLAYED": turns})

    def test_a_built_in_bot_counts_on_from_the_turns_played(self):
        self.assertEqual(self.run_bot("", "--strategy=dijkstra").stdout, "WAIT\n")
        self.assertRegex(self.run_bot("99", "--strategy=dijkstra").stdout, "^GROW 3 2 0 ")

    def test_a_number_that_is_no_turn_is_refused(self):
        for turns in ("-1", "101", "soon"):
            run = self.run_bot(turns, "--strategy=wait")
            self.assertEqual((run.returncode, run.stdout), (2, ""))
            self.assertIn("PETRI_TURNS_PLAYED", run.stderr)


class Training(PetriTest):
    def train(self, *arguments, status=0):
        run = subprocess.run([BUILD / "bin/petri-train", *map(str, arguments)], cwd=self.folder, text=True,
                             capture_output=True)
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def checkpoint(self, run):
        """Without its last number, which is the processor's time."""
        return (self.folder / run / "checkpoint.bin").read_bytes()[:-8]

    def test_a_run_depends_on_its_seed_but_not_on_threads_or_stops(self):
        common = ("--evals=1", "--characters=100000")
        self.assertIn("200/200 games", self.train("run", "whole", "--games=200", "--threads=2", *common).stderr)
        self.train("run", "parts", "--games=100", "--threads=1", *common)
        halfway = self.checkpoint("parts")
        resumed = self.train("run", "parts", "--games=200", "--threads=3", "--from", SHIPPED, *common).stderr
        self.assertIn("after 100 games", resumed)
        self.assertIn("--from is ignored", resumed)
        self.assertTrue(self.checkpoint("whole") == self.checkpoint("parts") != halfway)
        self.assertIn("a run with seed 1", self.train("run", "parts", "--seed=2", status=2).stderr)

        report = self.train("duel", SHIPPED, "whole/packed_weights.h", "--pairs=2", "--set=evals=20").stdout
        self.assertIn("100.0% +- 0.0 in 4 games", report)

    def test_a_round_is_played_as_deeply_as_the_recipe_has_it_for_its_weights(self):
        weights = (FIXTURES / "weights-v3.txt").read_text().replace("// games 1170000", "// games 30000")
        (self.folder / "young.h").write_text(weights)
        self.train("play", "recipe", "young.h", "--round=0")
        self.train("play", "given", "young.h", "--round=0", "--evals=80")
        recipe, given = ((self.folder / run / "games/0000000.bin").read_bytes() for run in ("recipe", "given"))
        self.assertTrue(recipe == given)

    def test_a_run_learns_from_games_that_were_played_for_it_and_fits_its_characters(self):
        self.train("play", "run", SHIPPED, "--round=0", "--evals=1", "--seed=5")
        games = self.folder / "run/games/0000000.bin"
        played = games.read_bytes()
        self.assertIn("is there already", self.train("play", "run", SHIPPED, "--evals=1", "--seed=6").stderr)
        self.train("run", "run", "--games=100", "--from", SHIPPED, "--characters=9000")
        self.assertTrue(games.read_bytes() == played)
        packed = (self.folder / "run/packed_weights.h").read_text().split('"')[1]
        self.assertTrue(8500 < len(packed) <= 9000, len(packed))

        games.write_bytes(played[:-1])
        self.assertIn("0000000.bin: it is damaged", self.train("run", "run", "--games=200", status=2).stderr)

        games.unlink()
        self.assertRegex(self.train("run", "run", "--games=100", "--characters=9000").stderr,
                         r"the weights take \d+ characters, not 9000: .* run/games")

    def test_a_run_goes_on_from_its_full_weights_alone_with_their_count_of_games(self):
        common = ("--games=100", "--evals=1", "--characters=100000")
        self.train("run", "first", *common)
        self.train("run", "second", "--from=first/full_weights.txt", *common)
        self.assertIn("// games 200\n", (self.folder / "second/full_weights.txt").read_text())

        def answers(bot):
            self.petri("match", f"{bot} --evals 20", "wait", "--seed=4", "--log=game.json", *LOOSE_CLOCK)
            turns = json.loads((self.folder / "game.json").read_text())["turns"]
            return [turn["players"][0]["lines"] for turn in turns]
        self.assertEqual(answers(f"search --weights {shlex.quote(str(SHIPPED))}"), answers("search"))
        self.assertNotEqual(answers("search --weights second/packed_weights.h"), answers("search"))

    def test_the_bot_refuses_weights_that_it_cannot_play(self):
        for arguments, cause in ((["--weights=none.h"], "cannot read none.h: No such file"),
                                 (["--weights=."], "cannot read .: Is a directory"),
                                 (["--weights=/dev/zero"], "larger than the limit"),
                                 (["--weights", SHIPPED, "--strategy=wait"], "wait has no weights")):
            run = subprocess.run([BUILD / "bin/petri-bot", *arguments], input="", text=True, capture_output=True)
            self.assertEqual(run.returncode, 2)
            self.assertIn(cause, run.stderr)

    def test_an_interrupt_saves_a_checkpoint(self):
        with subprocess.Popen([BUILD / "bin/petri-train", "run", "run", "--evals=1", "--characters=100000"],
                              cwd=self.folder, stderr=subprocess.PIPE, text=True) as run:
            while run.poll() is None and not (self.folder / "run/games/0000001.bin").exists():
                time.sleep(0.01)
            run.send_signal(signal.SIGINT)
            self.assertRegex(run.stderr.read(), r"after [1-9]\d*00 games")
        self.assertEqual(run.returncode, 130)
        self.assertTrue(self.checkpoint("run"))

    def test_an_interrupted_duel_gives_the_score_so_far(self):
        duel = [BUILD / "bin/petri-train", "duel", SHIPPED, SHIPPED, "--pairs=1000000", "--turns=1", "--set=evals=1"]
        with subprocess.Popen(duel, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
            self.assertRegex(run.stderr.readline(), "so far: .* in 200 games")
            run.send_signal(signal.SIGINT)
            self.assertRegex(run.communicate()[0], r"against .* in \d{3,6} games")
        self.assertEqual(run.returncode, 130)

    def test_a_duel_refuses_a_bad_setting(self):
        for setting, cause in (("speed=1/2", "no setting named 'speed'"), ("recency=1/0", "recency must be from"),
                               ("evals=0.5", "evals must be from 1"), ("recency=nan", "recency must be from"),
                               ("recency", "expected NAME=VALUE")):
            self.assertIn(cause, self.train("duel", SHIPPED, SHIPPED, f"--set={setting}", status=2).stderr)


class SealedRegions(PetriTest):
    def match_on(self, board):
        return self.petri_json("match", "search --evals 300", "dijkstra", "--map", FIXTURES / board, *LOOSE_CLOCK)

    def test_it_goes_to_its_only_source_however_far(self):
        self.assertEqual(self.match_on("sealed-far-source.txt")["players"][0]["organs"], 70)

    def test_it_spores_to_fill_a_region_that_is_too_large_for_one_organism(self):
        self.assertEqual(self.match_on("sealed-rich.txt")["players"][0]["organs"], 132)
