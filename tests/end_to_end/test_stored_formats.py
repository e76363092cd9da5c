"""A store of each version opens whole, and goes on. The folders that were text files are tested with their commands."""
import shutil
import sqlite3
from contextlib import closing

from harness import FIXTURES, LOOSE_CLOCK, PetriTest


class StoredFormats(PetriTest):
    def restore(self, fixture, file, change=""):
        with closing(sqlite3.connect(self.write(file, ""))) as store:
            store.executescript((FIXTURES / fixture).read_text() + change)

    def test_a_version_2_tournament(self):
        self.restore("store-v2-tournament.sql", "out/tournament.db")
        self.write("mine.py", "import answers\n")
        self.write("answers.py", 'print("WAIT\\n" * 100)\n')
        play = ("tournament", "dijkstra", "random --seed 2", "python3 -SE mine.py", "--out=out", *LOOSE_CLOCK)
        before = self.petri_json("report", "out")
        self.assertEqual((before["games"], self.petri_json(*play, "--pairs=1")), (6, before))
        self.assertEqual(self.petri_json(*play, "--pairs=2")["games"], 12)

    def test_a_version_2_tuning_run(self):
        self.restore("store-v2-tuning.sql", "out/tuning.db")
        tune = ("tune", FIXTURES / "known_optimum.sh", FIXTURES / "parameters-v1.json", "--pairs=6", "--check-pairs=0",
                *LOOSE_CLOCK)
        run = self.petri(*tune, "--out=out")
        self.assertIn("4 pairs in out", run.stderr)
        self.assertEqual(run.stdout, self.petri(*tune).stdout)

    def test_a_version_2_league_of_another_game_that_has_moved(self):
        self.restore("store-v2-league.sql", "petri-league/league.db")
        shutil.copy(FIXTURES / "darts/referee.py", self.folder)
        self.assertEqual([(bot["name"], bot["games"]) for bot in self.petri_json("league", "show")["bots"]],
                         [("v50", 7), ("v1", 7)])
        self.assertEqual(self.petri_json("league", "run", "--games=2")["games"], 9)

    def test_a_version_1_batch_merges_into_its_league(self):
        self.restore("league-v1.sql", "batch/league.db", "UPDATE league SET is_batch = 1;")
        self.restore("league-v1.sql", "petri-league/league.db", """
            INSERT INTO orders SELECT pair, conditions, first, second, map, -1 FROM pairs;
            DELETE FROM pairs; DELETE FROM games; DELETE FROM tags; DELETE FROM logs;""")
        self.petri("league", "merge", "batch")
        self.assertEqual(self.petri_json("league", "show", "--where=mood = calm")["games"], 5)
