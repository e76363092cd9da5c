"""What petri review reads and writes. A weak analyst will do for that; test_review_findings has the real one."""
import json
import re
import shlex
import shutil
import unittest

from harness import BOT_PRELUDE, FIXTURES, LOOSE_CLOCK, REFERENCE, PetriTest

QUICK = "--evals=10"


class Review(PetriTest):
    def log(self, name, first="dijkstra", second="wait", seed=1):
        self.petri("match", first, second, f"--seed={seed}", "--league=1", "--log", name, *LOOSE_CLOCK)
        return self.folder / name

    def review(self, *arguments, me="dijkstra"):
        return self.petri_json("review", *arguments, "--me", me, QUICK)

    def test_results_are_by_opponent_from_either_seat_and_a_game_named_twice_counts_once(self):
        self.log("games/a.json")
        self.log("games/deeper/b.json", "wait", "dijkstra")
        self.log("games/c.json", "random", "wait")
        review = self.review("games", "games/a.json", me="wait")
        self.assertEqual((review["games"], review["analysed"]), (3, 3))
        self.assertEqual(review["opponents"][0], {"name": "dijkstra", "wins": 0, "draws": 0, "losses": 2})
        self.assertEqual(review["opponents"][1]["name"], "random")

    def test_a_copy_of_a_log_or_of_a_tournament_counts_once(self):
        shutil.copy(self.log("games/a.json"), self.folder / "games/copy.json")
        self.petri("tournament", "dijkstra", "wait", "--pairs=1", "--league=1", "--out=games/run", *LOOSE_CLOCK)
        shutil.copytree(self.folder / "games/run", self.folder / "games/run 2")
        for name in ("before.json", "to follow.json"):
            shutil.copy(next(self.folder.glob("games/run/*/000000.json")), self.folder / "games" / name)
            review = self.review("games")
            self.assertEqual((review["games"], review["analysed"]), (3, 3))
            (self.folder / "games" / name).unlink()

    def test_a_copied_log_of_a_version_1_tournament_counts_once(self):
        run = shutil.copytree(FIXTURES / "tournament-with-logs-v1", self.folder / "games/run")
        shutil.copy(run / "logs/000000.json", self.folder / "games/copy.json")
        self.assertEqual(self.review("games")["games"], 2)

    def test_a_game_counts_once_in_a_league_its_batch_and_a_log(self):
        self.petri("league", "add", "wait")
        self.petri("league", "lend", "left", "right", "--games=4", "--league=1", *LOOSE_CLOCK)
        for batch in ("left", "right"):
            self.petri("league", "run", "--dir", batch)
        self.assertEqual(self.review("left", "right")["games"], 4)
        self.petri("league", "merge", "left")
        self.petri("league", "run", "--games=2")
        self.assertEqual(self.review(".")["games"], 6)
        shutil.copy(next(self.folder.glob("left/logs/*.json")), self.folder / "a.json")
        self.assertEqual(self.review(".")["games"], 6)

    def test_bots_of_one_name_in_two_folders_are_told_apart(self):
        for folder in ("new", "old"):
            self.write(f"{folder}/bot.sh", "yes WAIT\n")
        self.log("a.json", "sh new/bot.sh", "sh old/bot.sh")
        self.assertEqual([row["name"] for row in self.review("a.json", me="sh new/bot.sh")["opponents"]],
                         ["sh old/bot.sh"])

    def test_a_bot_is_not_blamed_for_the_turns_before_it_took_over(self):
        self.petri("match", "wait", "dijkstra", "--seed=1", "--log=a.json", *LOOSE_CLOCK)
        self.petri("match", "wait", "random", "--from=a.json", "--turn=12", "--log=fork.json", *LOOSE_CLOCK)
        self.assertLess(min(mistake["turn"] for mistake in self.review("a.json", me="wait")["mistakes"]), 12)
        self.assertEqual([one for one in self.review("fork.json", me="wait")["mistakes"] if one["turn"] <= 12], [])

    def test_a_log_can_come_from_stdin(self):
        text = self.log("a.json").read_text()
        self.assertEqual(self.petri_json("review", "-", "--me=wait", QUICK, input=text)["analysed"], 1)

    def test_a_winner_is_not_blamed_for_cells_that_it_had_no_time_to_fill(self):
        self.write("board.txt", "Xx...#Y\nstock 0: 9 0 0 0\nstock 1: 0 0 0 0\n")
        self.petri("match", "dijkstra", "wait", "--map=board.txt", "--log=a.json", *LOOSE_CLOCK)
        self.assertIsNone(self.review("a.json")["in_wins"]["me"]["habits"]["cells_unfilled"])

    def test_the_curves_are_the_games_own_counts(self):
        turns = json.loads(self.log("a.json").read_text())["turns"]
        wins = self.review("a.json")["in_wins"]
        self.assertEqual(wins["me"]["organs"][1:], [turn["players"][0]["organs"] for turn in turns])
        self.assertEqual(wins["opponents"]["stock"]["A"][1:], [turn["players"][1]["stock"][0] for turn in turns])
        self.assertEqual(wins["me"]["organs"][-1], sum(counts[-1] for counts in wins["me"]["mix"].values()))

    def test_a_tournament_counts_the_games_whose_logs_it_did_not_keep(self):
        report = self.petri_json("tournament", "dijkstra", "random", "--pairs=25", "--league=1", "--out=run",
                                 *LOOSE_CLOCK)["pairings"][0]
        review = self.review("run", "--games=4")
        self.assertEqual((review["games"], review["analysed"]), (50, 4))
        self.assertEqual(review["opponents"], [{"name": "random", **{key: report[key] for key in
                                                                     ("wins", "draws", "losses")}}])
        self.assertGreater(review["in_wins"]["me"]["games"], 0, "the sample holds wins")

    def test_a_released_tournament_folder_is_reviewed(self):
        shutil.copytree(FIXTURES / "tournament-v1", self.folder / "run")
        report = self.petri_json("report", "run")
        name = report["pairings"][0]["bots"][0]
        self.assertEqual(self.review("run", me=name)["games"],
                         sum(pairing["wins"] + pairing["draws"] + pairing["losses"]
                             for pairing in report["pairings"] if name in pairing["bots"]))

    def test_a_leagues_games_can_be_opened_by_the_names_that_the_review_gives(self):
        self.petri("league", "add", "random", "--name=v1")
        self.petri("league", "run", "--games=4", "--league=1", *LOOSE_CLOCK)
        games = {bot["name"]: bot["games"] for bot in self.petri_json("league", "show")["bots"]}
        review = self.review("petri-league", me="v1")
        self.assertEqual(review["games"], games["v1"])
        self.petri("replay", review["mistakes"][0]["game"], "--verify")

    @unittest.skipUnless((REFERENCE / "codingame-replays").exists(), "needs replays from CodinGame")
    def test_a_replay_from_the_site_is_reviewed(self):
        replay = sorted((REFERENCE / "codingame-replays").glob("*.json"))[0]
        name = json.loads(replay.read_text())["agents"][0]["codingamer"]["pseudo"]
        self.assertEqual(self.review(replay, me=name)["analysed"], 1)

    def test_a_bad_file_is_named_and_skipped(self):
        text = self.log("games/good.json").read_text()
        self.write("games/cut.json", text[:len(text) // 2])
        self.write("games/other.json", "{}")
        shutil.copy(FIXTURES / "lobby-log-v1.json", self.folder / "games/puzzle.json")
        run = self.petri("review", "games", "--me=dijkstra", "--json", QUICK)
        self.assertEqual(json.loads(run.stdout)["games"], 1)
        for name in ("cut", "other", "puzzle"):
            self.assertIn(f"skipped: games/{name}.json", run.stderr)

    def test_a_wrong_name_or_path_is_refused_with_what_there_is(self):
        self.log("a.json")
        self.assertIn("'dijkstra', 'wait'", self.petri("review", "a.json", "--me=dijkstar", status=2).stderr)
        self.assertIn("--me", self.petri("review", "a.json", status=2).stderr)
        self.assertIn("b.json", self.petri("review", "a.json", "b.json", "--me=wait", status=2).stderr)

    def test_the_page_may_not_replace_a_game(self):
        before = self.log("games/a.json").read_bytes()
        self.petri("review", "games", "--me=wait", "--html=games/a.json", status=2)
        self.assertEqual((self.folder / "games/a.json").read_bytes(), before)

    def test_a_forfeit_is_a_mistake_and_its_words_stay_text(self):
        self.log("a.json", self.mock_bot('for _ in turns(): say("<script>\\x1b[31m")', name="<i>"))
        name = json.loads((self.folder / "a.json").read_text())["names"][0]
        self.assertEqual([mistake["kind"] for mistake in self.review("a.json", me=name)["mistakes"]], ["forfeit"])
        run = self.petri("review", "a.json", "--me", name, "--html=page.html", QUICK)
        self.assertNotIn("\x1b", run.stdout)
        self.assertNotRegex((self.folder / "page.html").read_text(), "<script|<i>")

    def test_a_forfeit_is_offered_its_input_and_no_better_move(self):
        self.log("a.json", self.mock_bot("pass"))
        self.assertEqual(self.review("a.json", me="mock.py")["mistakes"][0]["best"], [])
        text = self.petri("review", "a.json", "--me=mock.py", "--html=page.html", QUICK).stdout
        self.assertNotIn("--try", text + (self.folder / "page.html").read_text())
        self.assertIn("ROOT", self.petri(*shlex.split(re.search("petri (replay .*)", text)[1])).stdout)

    def test_a_printed_command_runs_though_the_path_begins_with_a_dash(self):
        self.petri("match", "wait", "dijkstra", "--seed=1", "--log=./-r/a.json", *LOOSE_CLOCK)
        text = self.petri("review", ".", "--me=wait", QUICK).stdout
        self.assertIn("of a game lost against dijkstra", text)
        self.petri(*shlex.split(re.search("petri (replay .*)", text)[1]))

    def test_a_mistake_and_its_mirror_image_are_listed_once(self):
        for board in (".X#Y.\n..#..", ".X#..\n..#Y.", ".X\n##\n.Y"):
            self.write("board.txt", board + "\nstock 0: 2 0 0 0\nstock 1: 2 0 0 0\nturn 99\n")
            self.petri("match", "wait", "wait", "--map=board.txt", "--log=a.json", *LOOSE_CLOCK)
            mistake, = self.review("a.json", me="wait")["mistakes"]
            self.assertEqual((mistake["other_games"], mistake["result"]), (1, "drawn"))

    def test_the_counts_that_part_wins_from_losses_come_first(self):
        for name, stocks in (("won", ("9 9 9 9", "0 1 0 0")), ("lost", ("1 0 0 0", "9 9 9 9"))):
            for copy in range(3):
                row = f"X{'.' * (3 + copy)}#....Y"
                self.write("board.txt", f"{row}\nstock 0: {stocks[0]}\nstock 1: {stocks[1]}\nturn 97")
                self.petri("match", "dijkstra", "random", "--map=board.txt", f"--log=games/{name}{copy}.json",
                           *LOOSE_CLOCK)
        differences = self.review("games")["differences"]
        self.assertIn("turns_without_D", [one["habit"] for one in differences])
        self.assertTrue(all(one["losses"] > one["wins"] for one in differences), differences)
        text = self.petri("review", "games", "--me=dijkstra", QUICK).stdout
        self.assertEqual(text.splitlines()[2], "What parts its wins from its losses:")

    def test_worth_never_runs_a_command_from_a_log(self):
        log = json.loads(self.log("a.json").read_text())
        log["names"][1], log["bots"][1] = "rival", "touch ran"
        self.write("a.json", json.dumps(log))
        self.assertIn("--bot", self.petri("review", "a.json", "--me=rival", "--worth", QUICK, status=2).stderr)
        self.assertFalse((self.folder / "ran").exists())
        self.assertIn("elo", self.review("a.json", "--worth", "--bot=wait", "--pairs=1", me="rival")["kinds"][0])
        self.assertIn("--worth", self.petri("review", "a.json", "--me=rival", "--pairs=1", status=2).stderr)

    def test_worth_counts_a_repeated_pair_once(self):
        self.petri("match", "wait", "dijkstra", "--league=3", "--log=a.json", *LOOSE_CLOCK)
        one, many = (self.review("a.json", "--worth", "--kinds=1", f"--pairs={pairs}", me="wait")["kinds"][0]
                     for pairs in (1, 4))
        self.assertEqual(one, many)

    def test_worth_finds_the_bot_of_a_log_a_tournament_and_a_league(self):
        self.write("bots/idle.py", BOT_PRELUDE + "for _ in turns(): say('WAIT')")
        self.log("a.json", "bots/idle.py", "dijkstra")
        self.petri("tournament", "bots/idle.py", "dijkstra", "--pairs=1", "--league=1", "--out=run", *LOOSE_CLOCK)
        self.petri("league", "add", "bots/idle.py", "--name=v1")
        self.petri("league", "run", "--games=2", "--league=1", *LOOSE_CLOCK)
        for games, name in (("a.json", "idle.py"), ("run", "idle.py"), ("petri-league", "v1")):
            first, *others = self.review(games, "--worth", "--pairs=1", "--kinds=1", me=name)["kinds"]
            self.assertEqual(first["wins"] + first["draws"] + first["losses"], 2)
            self.assertFalse(any("elo" in kind for kind in others))

    def test_what_was_analysed_is_kept_and_a_damaged_copy_is_made_again(self):
        self.log("a.json")
        first = self.review("a.json", me="wait")
        kept, = (self.folder / "cache/petri/reviews").iterdir()
        values, mistakes, _, chances = json.loads(kept.read_text())
        kept.write_text(json.dumps([values, mistakes, [77], chances]))
        self.assertEqual(self.review("a.json", me="wait")["wrong_guesses"][0]["turn"], 77)
        kept.write_text("[[")
        self.assertEqual(self.review("a.json", me="wait"), first)
