"""The search as it is submitted, and as it is trained."""
import json
import shlex
import subprocess

from harness import BUILD, LOOSE_CLOCK, ROOT, PetriTest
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
        self.assertLessEqual(len(source.encode("utf-16-le")) // 2, 100_000)
        self.assertIn("kOrganismsNearEnemy", source)
        self.assertEqual(self.answers(shlex.quote(str(self.built(source)))), self.answers("search"))
        subprocess.run([test_amalgamate.COMPILER, "-std=gnu++20", "-fsyntax-only", "one.cpp"], cwd=self.folder,
                       check=True)

    def test_squeezing_out_blanks_does_not_change_what_code_means(self):
        padding = "".join(f"int f{n}(int a) {{ return a + a + a + a + a + a + a + a; }}\n" for n in range(2000))
        self.write("main.cpp", padding + """#include <cstdio>
#define ONE (1)
int main() { int a = 5, *p = &a; std::printf("a  b %d %d %d %d", a - -1, a / *p, 0xE + ONE, a + +a & 6); }""")
        source = self.amalgamate("main.cpp")
        self.assertIn("return a+a+a", source)
        built = self.built(source.replace("O3,inline", "O0"))
        self.assertEqual(subprocess.check_output([built], text=True), "a  b 6 1 15 2")


class Training(PetriTest):
    def train(self, *arguments, status=0):
        run = subprocess.run([BUILD / "bin/petri-train", *map(str, arguments)], cwd=self.folder, text=True,
                             capture_output=True)
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def test_a_run_resumes_and_learns_on_but_only_with_its_own_seed(self):
        common = ("--evals=1", "--characters=100000")
        self.assertIn("200/200 games", self.train("run", "whole", "--games=200", "--threads=2", *common).stderr)
        self.train("run", "parts", "--games=100", "--threads=1", *common)
        halfway = (self.folder / "parts/packed_weights.h").read_text()
        self.assertIn("after 100 games", self.train("run", "parts", "--games=200", "--threads=3", *common).stderr)
        self.assertTrue((self.folder / "parts/packed_weights.h").read_text() != halfway)
        self.assertIn("a run with seed 1", self.train("run", "parts", "--seed=2", status=2).stderr)

        report = self.train("duel", SHIPPED, "whole/packed_weights.h", "--pairs=2", "--set=evals=20").stdout
        self.assertIn("100.0% +- 0.0 in 4 games", report)

    def test_a_duel_refuses_an_unknown_setting(self):
        refusal = self.train("duel", SHIPPED, SHIPPED, "--set=speed=1/2", status=2).stderr
        self.assertIn("no setting named 'speed'", refusal)
