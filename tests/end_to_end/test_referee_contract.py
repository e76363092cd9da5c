"""What every kind of referee must do: Petri's own, a game made with the SDK, and a command."""
import csv
import io
import shlex

from darts import COMMAND, DartsTest
from harness import LOOSE_CLOCK, PETRI, PetriTest


class Contract:
    """A test case gives `flags`, and the bots `strong`, `weak` and `babbler`."""

    def run_json(self, *arguments):
        return self.petri_json(*arguments, *self.flags)

    def test_the_stronger_bot_wins_from_either_seat_and_a_seed_repeats(self):
        first, again = (self.run_json("match", self.strong, self.weak, "--seed=-7") for _ in range(2))
        swapped = self.run_json("match", self.weak, self.strong, "--seed=-7")
        self.assertEqual((first["seed"], first["winner"], swapped["winner"]), ("-7", 0, 1))
        self.assertEqual(first["scores"], again["scores"])

    def test_nonsense_is_a_forfeit_whose_log_shows_the_same(self):
        result = self.run_json("match", self.weak, self.babbler, "--log=game.json", "--html=game.html")
        self.assertEqual([player["status"] == "ok" for player in result["players"]], [True, False])
        self.assertEqual((result["winner"], result["scores"][1]), (0, -1))
        self.assertEqual(self.petri_json("replay", "game.json"), result)
        self.assertEqual(self.petri("replay", "game.json", "--html=-").stdout, (self.folder / "game.html").read_text())

    def test_a_tournament_resumes_and_is_reported_without_its_game(self):
        play = ("tournament", self.weak, self.strong, "--out=out")
        self.run_json(*play, "--pairs=1")
        result = self.run_json(*play, "--pairs=3", "--jobs=2")
        self.assertEqual((result["games"], result["pairings"][0]["pentanomial"]), (6, [3, 0, 0, 0, 0]))
        self.env["PATH"] = ""
        self.assertEqual(self.petri_json("report", "out", "--html=page.html"), result)
        self.assertEqual(len(list(self.folder.glob("page-games/*.html"))), 6)
        rows = list(csv.DictReader(io.StringIO(self.petri("report", "out", "--csv=-").stdout)))
        self.assertEqual([row["rank0"] for row in rows], ["1", "0"] * 3)

    def test_a_listed_command_plays_the_game_again(self):
        result = self.run_json("tournament", self.weak, self.babbler, "--pairs=1")
        listed = result["forfeited"]["first"][1]
        again = self.petri_json(*shlex.split(listed["command"])[1:])
        self.assertEqual((again["seed"], again["winner"]), (listed["seed"], 1))

    def test_an_sprt_reaches_its_verdict(self):
        self.assertEqual(self.run_json("tournament", self.strong, self.weak, "--sprt=0,400")["sprt"]["verdict"], "H1")

    def test_a_league_remembers_its_game_and_lends_it(self):
        self.run_json("league", "add", self.weak, "--name=v1")
        self.petri("league", "add", self.strong, "--name=v2")
        self.petri("league", "run", "--games=12")
        self.petri("league", "lend", "batch", "--games=4")
        (self.folder / "batch").rename(self.folder / "elsewhere")
        self.petri("league", "run", "--dir=elsewhere")
        self.petri("league", "merge", "elsewhere")
        table = self.petri_json("league", "show")
        elos = {bot["name"]: bot["elo"] for bot in table["bots"]}
        self.assertEqual((table["games"], elos[self.anchor]), (16, 0))
        self.assertGreater(elos["v2"], elos["v1"])


class Cellularena(Contract, PetriTest):
    flags = ("--league=1", *LOOSE_CLOCK)
    strong, weak, babbler, anchor = "dijkstra --seed 2", "wait", "yes nonsense", "dijkstra"


class CellularenaAsACommand(Cellularena):
    flags = ("--league=1", "--referee", shlex.join([str(PETRI), "referee", *LOOSE_CLOCK]))
    strong, weak, anchor = "dijkstra", "waiter.py", "v1"

    def setUp(self):
        super().setUp()
        self.write("waiter.py", 'print("WAIT\\n" * 100)')


class DartsAsACommand(Contract, DartsTest):
    flags = (COMMAND,)
    strong, weak, babbler, anchor = "off.py 0", "off.py 9", "echo nonsense", "v1"

    def setUp(self):
        super().setUp()
        self.write("off.py", "import sys\nfor _ in range(3):\n    target = int(input().split()[0])\n"
                             "    print(target + int(sys.argv[1]) * (1 if target < 50 else -1))\n")


class DartsUnderTheSdk(DartsAsACommand):
    @property
    def flags(self):
        return self.game
