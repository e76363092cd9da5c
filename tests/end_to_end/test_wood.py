"""`petri wood` tells how often a bot does what each Wood league asks."""
import shlex

from harness import LOOSE_CLOCK, ROOT, PetriTest


class Wood(PetriTest):
    def leagues(self, bot, *flags):
        return self.petri_json("wood", bot, "--pairs=2", *LOOSE_CLOCK, *flags)["leagues"]

    def test_dijkstra_eats_harvests_and_spores_but_does_not_go_to_the_attack(self):
        results = self.leagues("dijkstra")
        self.assertEqual([(league["name"], league["passed"]) for league in results],
                         [("Wood 4", 4), ("Wood 3", 4), ("Wood 2", 0), ("Wood 1", 4)])
        self.assertIsNone(results[0]["failure"])
        self.assertEqual((results[2]["boards"], results[2]["failure"]["step"]), (1, "kill"))

    def test_aiming_tentacles_at_the_nearest_enemy_does_the_third_lesson(self):
        bot = self.mock_bot("""
            WAYS = {"N": -1j, "E": 1, "S": 1j, "W": -1}
            input()
            for count in sys.stdin:
                cells = {int(c[0]) + int(c[1]) * 1j: c for c in (input().split() for _ in range(int(count)))}
                input(), input(), input()
                enemy = [at for at, cell in cells.items() if cell[3] == "0"]
                moves = [(abs(at + step + WAYS[way] - target), cell[4], at + step, way)
                         for at, cell in cells.items() if cell[3] == "1"
                         for step in WAYS.values() if at + step not in cells for way in WAYS for target in enemy]
                _, organ, to, way = min(moves, key=lambda move: move[0], default=(0, 0, 0j, "N"))
                say(f"GROW {organ} {to.real:.0f} {to.imag:.0f} TENTACLE {way}")
            """)
        self.assertEqual(self.leagues(bot, "--league=3", "--pairs=1")[0]["steps"], {"answer": 2, "kill": 2, "win": 2})

    def test_a_bot_that_only_eats_does_the_first_lesson_and_not_the_second(self):
        bot = ROOT / "docs/examples/my_bot.py"
        self.assertEqual(self.leagues(bot, "--league=1")[0]["steps"]["eat"], 4)
        [second] = self.leagues(bot, "--league=2")
        self.assertEqual((second["passed"], second["failure"]["step"]), (0, "harvest"))

    def test_the_command_that_it_prints_plays_the_failed_game(self):
        bot = self.mock_bot("""
            for turn in turns(): say("WAIT" if turn < 3 else "\\x1b[2J")
            """)
        text = self.petri("wood", bot, "--league=4", "--pairs=1", "--seed=-7", *LOOSE_CLOCK).stdout
        self.assertIn("On seed -7, as player 0, it does not answer every turn.", text)
        self.assertNotIn("\x1b", text)
        game = self.petri_json(*shlex.split(text.split("To see it: petri ")[1].splitlines()[0]))
        self.assertEqual((game["seed"], game["league"], game["turns"]), ("-7", 4, 3))
        self.assertTrue((self.folder / "game.html").exists())

    def test_the_full_game_is_no_wood_league(self):
        self.assertIn("--league", self.petri("wood", "wait", "--league=5", status=2).stderr)
