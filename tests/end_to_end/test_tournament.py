"""petri tournament and petri report, as a user runs them."""
import csv
import io
import json
import os
import resource
import shlex
import signal

from harness import LOOSE_CLOCK, PETRI_BOT, GatedTest, wait_until

RIVALS = ("random", "random --seed 2", *LOOSE_CLOCK)


def scores(result):
    return [(pairing["wins"], pairing["draws"], pairing["pentanomial"]) for pairing in result["pairings"]]


class Tournament(GatedTest):
    def test_the_result_depends_on_neither_jobs_nor_shards(self):
        arguments = ("tournament", "dijkstra", *RIVALS, "--pairs=4", "--seed=-5")
        whole = self.petri_json(*arguments, "--jobs=1")
        self.assertEqual((whole["games"], len(whole["pairings"]), whole["ranking"][0]["bot"]), (24, 3, "dijkstra"))
        for shard in (1, 2, 3):
            self.petri(*arguments, "--jobs=2", f"--shard={shard}/3", f"--out=s{shard}")
        self.assertEqual(scores(self.petri_json("report", "s3", "s1", "s2", "s1")), scores(whole))
        self.petri("merge", "joined", "s2", "s3", "s2")
        self.petri("merge", "joined", "s1")
        self.assertEqual(scores(self.petri_json("report", "joined")), scores(whole))
        self.assertIn("24 games in joined", self.petri(*arguments, "--out=joined").stderr)
        self.petri("tournament", "wait", *RIVALS, "--pairs=1", "--out=other")
        self.assertIn("are different tournaments", self.petri("merge", "joined", "other", status=2).stderr)

    def test_games_are_chosen_by_the_board_and_written_as_rows(self):
        bot = self.mock_bot("print('[PDATA] plan = =1+1', file=sys.stderr, flush=True)\nsay('WAIT\\n' * 100)")
        self.petri("tournament", bot, "wait", "--pairs=6", "--out=out", *LOOSE_CLOCK)
        rows = list(csv.DictReader(io.StringIO(self.petri("report", "out", "--csv=-").stdout)))
        self.assertEqual([(row["game"], row["bot1"], row["plan@0"], row["plan@1"]) for row in rows[:2]],
                         [("0", "wait", "'=1+1", ""), ("1", rows[0]["bot0"], "", "'=1+1")])
        self.assertEqual(len({row["id"] for row in rows}), 12)
        wide = sum(int(row["width"]) >= 20 for row in rows)
        self.assertTrue(0 < wide < 12)
        self.assertEqual(self.petri_json("report", "out", "--where=width >= 20")["games"], wide)

    def test_ctrl_c_writes_the_page_of_the_games_so_far(self):
        self.write("page.html", "old")
        process = self.start("tournament", *RIVALS, "--pairs=100000", "--out=out", "--html=page.html")
        wait_until(lambda: self.stored_games() > 8)
        process.send_signal(signal.SIGINT)
        process.communicate()
        self.assertIn("random --seed 2", (self.folder / "page.html").read_text())

    def test_a_gauntlet_meets_only_the_first_and_namesakes_stay_distinct(self):
        result = self.petri_json("tournament", "wait", "wait", "wait", "--gauntlet", "--pairs=1", *LOOSE_CLOCK)
        self.assertEqual([p["bots"] for p in result["pairings"]], [["wait", "wait #2"], ["wait", "wait #3"]])
        self.assertIsNone(result["pairings"][0]["elo_error"])

    def test_an_sprt_plays_until_its_verdict_and_says_what_it_means(self):
        run = self.petri("tournament", "dijkstra", "wait", "--league=1", "--sprt=0,200", "--out=out", *LOOSE_CLOCK)
        self.assertIn("dijkstra is stronger", run.stdout)
        result = self.petri_json("report", "out")
        self.assertEqual((result["sprt"]["verdict"], result["games"], result["pairings"][0]["elo"]), ("H1", 16, None))
        absurd = self.petri_json("tournament", "wait", "wait", "--sprt", "-1500,-500", *LOOSE_CLOCK)
        self.assertEqual(absurd["sprt"]["verdict"], "H1")

    def test_the_stronger_bot_is_named_by_what_differs_whatever_the_test_accepts(self):
        self.write("mine.sh", f'exec "{PETRI_BOT}" --strategy "${{1:-dijkstra}}"')
        for flag in ("--sprt=0,50", "--pairs=10"):
            run = self.petri("tournament", "sh mine.sh wait", "sh mine.sh", "--league=1", flag, *LOOSE_CLOCK)
            self.assertIn("mine.sh without wait is stronger than mine.sh wait", run.stdout)

    def test_long_commands_are_named_by_the_words_that_differ(self):
        self.write("long.sh", f'shift 5; exec {PETRI_BOT} --strategy "$1"')
        bots = [f"sh long.sh --set aggression=1.25 --set harvest_weight=0.75 --as {way}" for way in ("random", "wait")]
        names = ["sh long.sh ... --as random", "sh long.sh ... --as wait"]
        result = self.petri_json("tournament", *bots, "--pairs=1", *LOOSE_CLOCK)
        self.assertEqual(result["pairings"][0]["bots"], names)
        self.assertRegex(self.petri("match", *bots, *LOOSE_CLOCK).stdout, r"(?s)\.\.\.random:.*\.\.\.wait:")
        for bot in bots:
            self.petri("league", "add", bot)
        self.assertEqual(self.petri_json("league", "show")["newest"]["name"], names[1])

    def test_ctrl_c_costs_no_game_and_the_run_goes_on(self):
        bot = self.gated_bot()
        process = self.start_gated("wait")
        self.assertIn("in use", self.petri("tournament", bot, "wait", "--out=out", *LOOSE_CLOCK, status=2).stderr)
        process.send_signal(signal.SIGINT)
        so_far, advice = process.communicate()
        self.assertEqual((process.returncode, json.loads(so_far)["games"], self.stored_games()), (130, 4, 4))
        self.assertIn("same command again", advice)
        self.write("go", "")
        resumed = self.petri_json("tournament", bot, "wait", "--pairs=5", "--out=out", *LOOSE_CLOCK)
        self.assertEqual((resumed["games"], resumed["pairings"][0]["forfeits"], self.stored_games()), (10, [0, 0], 10))

    def test_kill_9_and_a_full_disk_end_as_an_unbroken_run_does(self):
        arguments = ("tournament", *RIVALS, "--out=out", "--logs=none")
        process = self.start(*arguments, "--pairs=100000")
        wait_until(lambda: self.stored_games() >= 3)
        process.kill()
        process.wait()

        # The limit is lowered only once the bots have been copied.
        process = self.start(*arguments, "--pairs=100000")
        process.stderr.readline()
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (4000, 4000))
        self.assertRegex(process.communicate()[1], "out/tournament.db: is the disk full. Run the same command")
        pairs = f"--pairs={self.stored_games() // 2 + 8}"
        unbroken = self.petri_json("tournament", *RIVALS, pairs)
        self.assertEqual(scores(self.petri_json(*arguments, pairs)), scores(unbroken))

    def test_other_bots_or_settings_are_refused_in_the_same_folder(self):
        bot = self.mock_bot("say('WAIT\\n' * 100)")
        self.petri("tournament", bot, "wait", "--pairs=1", "--out=out")
        for arguments, cause in (((bot, "random"), "a bot was 'wait'"), ((bot, "wait", "--league=2"), "--league was 5"),
                                 ((bot, "wait", "--seed=2"), "--seed was 1"),
                                 ((bot, "wait", "--sprt=0,5"), "no --sprt")):
            self.assertIn(cause, self.petri("tournament", *arguments, "--out=out", status=2).stderr)
        self.mock_bot("pass")
        self.assertIn("has changed", self.petri("tournament", bot, "wait", "--out=out", status=2).stderr)
        self.assertEqual(self.stored_games(), 2)

    def test_bots_that_answer_alike_are_said_to(self):
        self.write("copy.py", 'print("WAIT\\n" * 100)\n')
        run = self.petri("tournament", "wait", "copy.py", "--pairs=2", *LOOSE_CLOCK)
        self.assertIn("same answers in every game", run.stdout)
        result = self.petri_json("tournament", "random", *RIVALS, "--pairs=2")
        self.assertEqual([pairing["same_answers"] for pairing in result["pairings"]], [True, False, False])

    def test_the_boards_that_a_bot_lost_on_can_be_played_again(self):
        first = self.petri_json("tournament", *RIVALS, "--pairs=4", "--out=out")["pairings"][0]
        lost = self.petri("report", "out", "--lost-seeds").stdout.split()
        self.write("lost.txt", f"\ufeffseed\r\n# from the first run\r\nseed={lost[0]}\r\n\r\n" + "\r\n".join(lost[1:]))
        again = self.petri_json("tournament", *RIVALS, "--seeds=lost.txt", "--out=again")
        self.assertEqual((again["games"], again["pairings"][0]["losses"]), (2 * len(lost), first["losses"]))
        self.assertEqual(scores(self.petri_json("report", "again")), scores(again))
        for text, cause in (("12\n", "other boards"), ("1\n6.79E+18\n", "line 2: .*spreadsheet"), ("", "no seed")):
            self.write("lost.txt", text)
            refused = self.petri("tournament", *RIVALS, "--seeds=lost.txt", "--out=again", status=2)
            self.assertRegex(refused.stderr, cause)

    def test_one_game_played_over_and_over_proves_nothing(self):
        self.write("my map.txt", "X....Y")
        arguments = ("tournament", "wait", "dijkstra", "--map=my map.txt", *LOOSE_CLOCK)
        self.assertEqual(self.petri_json(*arguments)["games"], 2)
        report = self.petri(*arguments, "--pairs=10").stdout
        self.assertRegex(report, "(?s)-20.*too few games.*leaves out 9 pairs.*'--map=my map.txt'")

    def test_forfeits_are_listed_with_commands_that_show_them_again(self):
        bot = self.mock_bot("say('oops')")
        for flags in (("--out=my out",), ()):
            result = self.petri_json("tournament", "wait", bot, "--pairs=1", "--league=2", *flags, *LOOSE_CLOCK)
            self.assertEqual(result["pairings"][0]["forfeits"], [0, 2])
            listed = result["forfeited"]["first"][1]
            again = self.petri_json(*shlex.split(listed["command"])[1:])
            self.assertEqual((again["seed"], again["league"], again["end"]), (listed["seed"], 2, listed["forfeit"]))

    def test_only_the_first_bots_losses_are_kept_by_default(self):
        for name, bots, flags, kept in (("won", ("dijkstra", "wait"), (), 0), ("lost", ("wait", "dijkstra"), (), 2),
                                        ("all", ("dijkstra", "wait"), ("--logs=all",), 2)):
            self.petri("tournament", *bots, "--pairs=1", "--league=1", "--out", name, *flags, *LOOSE_CLOCK)
            self.assertEqual(len(list(self.folder.glob(f"{name}/logs/*"))), kept)

    def test_more_jobs_than_cores_is_a_warning(self):
        run = self.petri("tournament", "wait", "wait", "--pairs=1", f"--jobs={os.cpu_count() + 1}")
        self.assertIn("bots will wait for a core", run.stderr)
        self.assertNotIn("\x1b", run.stderr)
