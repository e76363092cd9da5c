"""petri league, as a user runs it."""
import csv
import io
import re
import resource
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing

from harness import (BOT_PRELUDE, FIXTURES, LOOSE_CLOCK, PETRI, PETRI_BOT, PetriTest, bound_by_permissions,
                     on_a_full_disk, wait_until)

WAITER = 'print("WAIT\\n" * 100)\n'
QUICK = ("--league=1", *LOOSE_CLOCK)  # its games are short
TELLS_IF_OPTIMISED = r"""#include <cstdio>
int is_optimised() { int depth = 3; return __builtin_constant_p(depth); }
int main() {
    std::fprintf(stderr, "[PDATA] optimised = %d\n", is_optimised());
    for (int turn = 0; turn < 100; ++turn) std::puts("WAIT");
}
"""


class LeagueTest(PetriTest):
    def league(self, *arguments, **options):
        return self.petri("league", *arguments, **options)

    def run_games(self, games, *flags):
        return self.league("run", f"--games={games}", *(flags or QUICK))

    def show(self, *flags):
        return self.petri_json("league", "show", *flags)

    def bots(self, *flags):
        return {bot["name"]: bot for bot in self.show(*flags)["bots"]}


class Versions(LeagueTest):
    def test_a_source_is_kept_as_it_was_added_and_known_again(self):
        saved = b"\xef\xbb\xbf" + WAITER.replace("\n", "\r\n").encode()
        self.write("my bot.py", saved)
        self.assertIn("Added my bot.py.", self.league("add", "my bot.py").stdout)
        self.write("my bot.py", "print('WAIT now\\n' * 100)")
        self.assertEqual(self.petri_json("league", "add", "my bot.py"), {"name": "my bot.py-v2", "is_new": True})
        self.write("copy.py", WAITER)
        self.assertIn("already in the league, as my bot.py.", self.league("add", "copy.py", "--name=copy").stdout)
        self.assertIn("another version is named", self.league("add", "wait", "--name=my bot.py", status=2).stderr)
        (self.folder / "my bot.py").unlink()
        shutil.rmtree(self.folder / "cache")
        self.run_games(4)
        self.assertEqual([bot["forfeits"] for bot in self.bots().values() if bot["games"]][:2], [0, 0])
        self.assertEqual(self.league("source", "my bot.py", text=False).stdout, saved)
        self.assertIn("int main", self.league("source", "dijkstra").stdout)

    def test_a_lone_cpp_file_plays_as_it_would_be_pasted_and_a_stored_one_as_it_was_kept(self):
        source = self.write("mine.cpp", TELLS_IF_OPTIMISED)
        self.league("add", source, "--name=v1")
        self.assertEqual(self.league("source", "v1").stdout, TELLS_IF_OPTIMISED)
        self.assertIn("petri submission", self.league("source", "v1").stderr)
        self.petri("submission", source, "-o", "paste.cpp")
        self.assertIn("already in the league, as v1", self.league("add", "paste.cpp").stdout)
        self.run_games(2)
        with closing(sqlite3.connect(self.folder / "petri-league/league.db")) as store, store:
            store.execute("UPDATE versions SET program = code WHERE name = 'v1'")  # as earlier releases kept it
        self.run_games(2)
        self.assertEqual([self.show(f"--where=optimised = {value}")["games"] for value in (1, 0)], [2, 2])

    def test_a_single_executable_is_kept(self):
        shutil.copy(PETRI_BOT, self.folder / "mine")
        self.league("add", "./mine --strategy wait", "--name=v1")
        (self.folder / "mine").unlink()
        self.run_games(2)
        self.assertEqual([self.bots()["v1"][key] for key in ("kind", "games", "forfeits")], ["executable", 2, 0])

    def test_a_script_that_runs_by_itself_is_kept(self):
        script = "#!/usr/bin/env python3\n" + WAITER
        self.write("mine.py", script).chmod(0o755)
        self.league("add", "mine.py", "--name=v1")
        self.write("mine.py", "broken(")
        self.run_games(2)
        self.assertEqual([self.bots()["v1"][key] for key in ("games", "forfeits")], [2, 0])
        self.assertEqual(self.league("source", "v1").stdout, script)
        self.write("late.py", "")
        self.write("mine.py", script + "if input() == 'seldom': import late")
        self.assertIn("It is a command", self.league("add", "mine.py").stdout)

    def test_a_bot_that_knows_only_a_wood_league_is_taken(self):
        self.write("first.py", "import sys\nwhile line := input().split():\n"
                   "    assert 'B' not in line\n    if len(line) == 4: break\n" + WAITER)
        self.assertIn("Added", self.league("add", "first.py").stdout)

    def test_a_level_has_no_code_to_paste(self):
        self.league("add", "search --level 1", "--name=weak")
        self.assertIn("keeps no code", self.league("source", "weak", status=2).stderr)

    def test_a_command_plays_where_it_is_and_is_retired_when_it_changes(self):
        self.write("bot/main.py", "import answers")
        self.write("bot/answers.py", WAITER)
        self.assertIn("It is a command", self.league("add", "python3 -SE bot/main.py", "--name=v1").stdout)
        self.league("add", "wait")
        (self.folder / "elsewhere").mkdir()
        subprocess.run([PETRI, "league", "run", "--games=6", "--dir=../petri-league", *QUICK], check=True,
                       cwd=self.folder / "elsewhere", env=self.env, capture_output=True)
        before = self.bots()["v1"]
        self.assertEqual((before["games"] > 0, before["forfeits"]), (True, 0))

        self.write("bot/answers.py", "print('WAIT a little\\n' * 100)")
        self.assertIn("v1 is retired, since bot/answers.py has changed", self.run_games(4).stderr)
        self.assertEqual((self.show()["games"], self.bots()["v1"]["games"]), (10, before["games"]))
        self.assertIn("Added v2", self.league("add", "python3 -SE bot/main.py", "--name=v2").stdout)
        self.write("bot/answers.py", WAITER)
        self.assertIn("as v1, which is retired no longer", self.league("add", "python3 -SE bot/main.py").stdout)

    def test_a_module_that_is_read_late_in_a_game_tells_two_versions_apart(self):
        for name in ("one", "two"):
            self.write(f"{name}/bot.py", BOT_PRELUDE + "for n in turns(): say('WAIT'); n > 5 and __import__('late')")
            self.write(f"{name}/late.py", f"NAME = {name!r}")
            self.assertIn("Added", self.league("add", f"python3 -SE {name}/bot.py").stdout)

    def test_an_upgrade_does_not_change_the_built_ins_that_are_in_the_league(self):
        self.league("add", "wait")
        upgraded = self.write("upgraded/petri-bot", "#!/bin/sh\nyes 'WAIT upgraded'\n")
        upgraded.chmod(0o755)
        shutil.copy(PETRI, upgraded.parent)
        for arguments in (("run", "--games=2", *QUICK), ("add", "dijkstra")):
            subprocess.run([upgraded.with_name("petri"), "league", *arguments], cwd=self.folder, env=self.env,
                           check=True, capture_output=True)
        bots = self.bots()
        self.assertEqual((bots["dijkstra"]["score"], bots["dijkstra-v2"]["games"]), (1, 0))

    def test_a_bot_that_does_not_start_is_refused_or_left_out(self):
        self.write("broken.py", "import no_such_module")
        self.assertIn("no_such_module", self.league("add", "broken.py", status=2).stderr)
        self.assertIn("there is no league", self.league("show", status=2).stderr)
        self.write("moody.py", "import os\nassert 'GLOOM' not in os.environ\n" + WAITER)
        self.league("add", "moody.py")
        self.env["GLOOM"] = "deep"
        self.assertIn("moody.py is left out", self.league("run", "--games=10", *QUICK, status=2).stderr)
        self.league("add", "wait")
        self.run_games(10)
        self.assertEqual((self.show()["games"], self.bots()["moody.py"]["games"]), (10, 0))

    def test_a_level_is_known_however_it_is_typed(self):
        self.league("add", " search  '--level' 3")
        self.league("add", "random")
        self.assertNotIn("level 3", self.run_games(16, *LOOSE_CLOCK).stderr)

    def test_a_version_is_renamed_with_its_games_and_removed_with_them(self):
        self.league("add", "wait", "--name=v1")
        self.run_games(2)
        self.league("rename", "dijkstra", "anchor")
        self.assertIn("another version is named", self.league("rename", "v1", "anchor", status=2).stderr)
        self.league("rename", "anchor", "dijkstra")
        self.league("rename", "v1", "first")
        self.assertEqual({name: bot["games"] for name, bot in self.bots().items()}, {"dijkstra": 2, "first": 2})
        self.league("remove", "first")
        self.assertEqual((list(self.bots()), self.show()["games"]), (["dijkstra"], 0))
        self.assertEqual(list(self.folder.glob("petri-league/*/*.json")), [])
        self.assertTrue(self.petri_json("league", "add", "wait", "--name=first")["is_new"])
        self.run_games(2)
        self.assertEqual(self.bots()["first"]["games"], 2)

    def test_a_name_is_a_bot_from_any_folder_that_it_was_added_in(self):
        self.write("mine.py", WAITER)
        self.league("add", "mine.py", "--name=v1")
        self.write("mine.py", "broken(")
        self.write("bot/main.py", "print(open('answers').read())")
        self.write("bot/answers", "WAIT\n" * 100)
        self.league("add", "python3 -SE main.py", "--name=v2", "--dir=../petri-league", folder="bot")
        pairing = self.petri_json("tournament", "v2", "v1", "--pairs=1", *QUICK)["pairings"][0]
        self.assertEqual((pairing["bots"], pairing["draws"]), (["v2", "v1"], 2))
        self.assertEqual(self.petri_json("match", "v2", "league:v1", "--log=game.json", *QUICK)["turns"], 100)
        self.assertIn("same", self.petri("replay", "game.json", "--rerun=v2", "--seat=0").stdout)
        self.write("v1", "#!/bin/sh\nyes WAIT").chmod(0o755)
        self.assertIn("write ./v1 or league:v1", self.petri("match", "v1", "v2", status=2).stderr)
        self.write("bot/answers", "WAIT now\n" * 100)
        self.assertIn("no longer the version", self.petri("match", "wait", "v2", status=2).stderr)

    def test_the_folder_that_holds_a_league_and_its_bots_can_be_renamed(self):
        self.write("old/main.py", "import answers")
        self.write("old/answers.py", WAITER)
        self.league("add", "python3 -SE main.py", "--name=v1", folder="old")
        (self.folder / "old").rename(self.folder / "new")
        self.league("run", "--games=2", *QUICK, folder="new")
        self.assertEqual([self.bots("--dir=new/petri-league")["v1"][key] for key in ("games", "forfeits")], [2, 0])

    def test_mistakes_are_named(self):
        self.league("add", "wait")
        self.run_games(2)
        for arguments, cause in ((("remove", "dijkstra"), "cannot be removed"),
                                 (("rename", "wait", "search"), "already means another bot"),
                                 (("retire", "dijkstra"), "cannot retire"), (("source", "v9"), "it has wait, dijkstra"),
                                 (("add", "random", "--name=a\x1bb"), "printable"), ((), "name a subcommand"),
                                 (("show", "--where=width"), "as in 'width >= 20'"),
                                 (("show", "--where=depth > 1"), "no game has 'depth'"),
                                 (("show", "--where=width > 1 OR 1"), "is not a number"),
                                 (("show", "--csv=petri-league/league.db"), "will not write over")):
            self.assertIn(cause, self.league(*arguments, status=2).stderr)
        self.write("other/league.db", "not a database, though long enough to look for a header in")
        self.assertIn("other/league.db: file is not a database", self.league("show", "--dir=other", status=2).stderr)


class Running(LeagueTest):
    def stored(self, query="SELECT count(*) FROM games"):
        with closing(sqlite3.connect(self.folder / "petri-league/league.db", timeout=60)) as store:
            return store.execute(query).fetchone()[0]

    def test_games_are_added_exactly_and_a_pair_that_was_left_is_finished_first(self):
        self.league("add", "wait")
        for games, total in ((3, 3), (1, 4)):
            self.run_games(games)
            self.assertEqual((self.show()["games"], self.bots()["wait"]["games"]), (total, total))
        self.assertEqual(self.stored("SELECT count(*) FROM orders"), 0)
        self.assertEqual(self.stored("SELECT count(DISTINCT seed) FROM pairs"), 2)

    def test_a_clean_sweep_without_a_verdict_says_which_way_it_went(self):
        for first, second, words in (("wait", "dijkstra --seed 2", "stronger, and is at most \\d+ Elo weaker"),
                                     ("dijkstra --seed 2", "wait", "weaker, and is at most \\d+ Elo stronger")):
            folder = f"--dir={first}"
            self.league("add", first, "--name=old", folder)
            self.league("run", "--games=8", folder, *LOOSE_CLOCK)
            self.league("add", second, "--name=new", folder)
            self.league("run", "--games=12", folder)
            self.assertRegex(self.league("show", folder).stdout,
                             rf"cannot tell new from old.*: new looks \d+ Elo {words}")

    def test_the_newest_version_is_judged_and_placed_among_the_levels(self):
        self.league("add", "wait", "--name=v1")
        self.league("add", "search --level 2 --seed 5", "--name=v2")
        self.assertIn("too few games", self.league("show").stdout)
        self.assertIn("Bringing in level", self.run_games(120, "--jobs=1", *LOOSE_CLOCK).stderr)
        result = self.show()
        self.assertEqual((result["newest"]["best_before"], result["newest"]["is_better"]), ("v1", True))
        self.assertRegex(self.league("show").stdout, r"^v2 is better than v1, .* It is about level [123]\.")
        elos = [bot["elo"] for bot in result["bots"] if bot["elo"] is not None]
        self.assertEqual((elos, self.bots()["dijkstra"]["elo"]), (sorted(elos, reverse=True), 0))

    def test_adding_retiring_and_a_second_run_work_during_a_run(self):
        self.league("add", "wait")
        endless = self.start("league", "run", "--jobs=1", *QUICK)
        wait_until(self.stored)
        self.league("add", "random")
        wait_until(lambda: self.bots()["random"]["games"])
        self.run_games(10)
        self.league("retire", "wait")
        begun = self.stored("SELECT seq FROM sqlite_sequence")
        wait_until(lambda: self.stored("SELECT max(pair) FROM pairs") > begun + 5)
        endless.send_signal(signal.SIGINT)
        self.assertIn("wait (", endless.communicate()[0])
        self.assertEqual(endless.returncode, 130)
        self.assertEqual(self.stored(f"SELECT sum(1 IN (first, second)) FROM pairs WHERE pair > {begun + 1}"), 0)
        self.assertEqual(self.stored("SELECT count(DISTINCT seed) FROM pairs"),
                         self.stored("SELECT count(*) FROM pairs"))

    def test_kill_9_and_a_full_disk_lose_no_finished_game(self):
        self.league("add", "wait")
        process = self.start("league", "run", *QUICK)
        wait_until(lambda: self.stored() > 4)
        seen = self.show()["games"]
        process.kill()
        process.wait()
        self.assertGreaterEqual(self.show()["games"], seen)

        seen = self.show()["games"]
        process = self.start("league", "run")
        wait_until(lambda: self.stored() > seen)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (1, 1))
        self.assertRegex(process.communicate()[1], "error: ")
        seen = self.show()["games"]
        self.run_games(2)
        self.assertEqual((self.show()["games"], self.stored("PRAGMA integrity_check")), (seen + 2, "ok"))

    def test_a_backup_can_be_copied_over_a_league_that_was_killed(self):
        self.league("add", "wait")
        self.run_games(2)
        shutil.copytree(self.folder / "petri-league", self.folder / "backup")
        process = self.start("league", "run")
        wait_until(lambda: self.show()["games"] > 10)
        process.kill()
        process.wait()
        shutil.copytree(self.folder / "backup", self.folder / "petri-league", dirs_exist_ok=True)
        self.assertEqual(self.petri_json("league", "show", preexec_fn=on_a_full_disk)["games"], 2)
        self.run_games(2)
        self.assertEqual((self.show()["games"], self.stored("PRAGMA integrity_check")), (4, "ok"))

    def test_a_refused_loan_changes_nothing(self):
        self.league("add", "wait")
        self.run_games(2)
        before = self.show()
        self.league("lend", "batch", "petri-league", "--turn-ms=7", status=2)
        self.assertEqual((self.show(), self.stored("SELECT count(*) FROM orders")), (before, 0))
        self.assertFalse((self.folder / "batch").exists())

    def test_games_under_other_rules_or_clocks_are_kept_apart(self):
        self.league("add", "wait")
        self.run_games(2)
        self.league("run", "--games=2")
        self.league("run", "--games=2", "--turn-ms=30000")
        self.assertRegex(self.league("show").stdout, "2 games in league 1, with 30000 ms.*\nNot counted here: 4 games")
        self.assertEqual(self.show("--turn-ms=20000")["games"], 4)

    def test_a_batch_plays_elsewhere_and_its_games_count_once(self):
        self.write("mine.py", WAITER)
        self.league("add", "mine.py")
        self.league("add", "sh -c 'yes WAIT'", "--name=homebound")
        self.league("lend", "left", "right", "--games=8", *QUICK)
        self.league("run", "--dir=left")
        self.league("run", "--dir=right", "--games=1")
        for _ in range(2):
            self.league("merge", "left", "right")
        self.assertEqual((self.show()["games"], self.bots()["homebound"]["games"]), (5, 0))
        self.run_games(3)
        self.assertEqual(self.stored("SELECT count(*) FROM orders"), 0)
        self.league("add", "wait", "--dir=stranger")
        self.assertIn("is not a batch that", self.league("merge", "left", "--dir=stranger", status=2).stderr)

    def test_a_batch_that_cannot_be_played_fails(self):
        self.write("moody.py", "import os\nassert 'GLOOM' not in os.environ\n" + WAITER)
        self.league("add", "moody.py")
        self.league("lend", "batch", "--games=8", *QUICK)
        self.env["GLOOM"] = "deep"
        self.assertIn("moody.py cannot play here", self.league("run", "--dir=batch", "--quiet", status=2).stderr)

    def test_the_newest_is_set_beside_the_last_as_well_as_the_best(self):
        for name, bot in (("rival", "dijkstra --seed 2"), ("v1", "wait"), ("v2", "random")):
            self.league("add", bot, f"--name={name}")
            self.run_games(80, "--jobs=1", *LOOSE_CLOCK)
        self.assertRegex(self.show()["newest"]["words"],
                         r"worse than rival, the best before it.* better than v1, the version just before it")

    def test_a_review_names_the_games_that_it_leaves_out(self):
        self.league("add", "wait")
        self.run_games(4)
        self.run_games(2, "--league=2", *LOOSE_CLOCK)
        review = self.petri_json("review", "petri-league", "--me=wait", "--evals=10")
        self.assertIn("4 games under other rules", review["skipped"][0])

    def test_a_batch_is_refused_by_a_backup_from_before_it_was_lent(self):
        self.league("add", "wait")
        shutil.copytree(self.folder / "petri-league", self.folder / "backup")
        self.league("lend", "batch", "--games=2", *QUICK)
        self.league("run", "--dir=batch")
        self.league("run", "--dir=backup", "--games=2", "--league=2", *LOOSE_CLOCK)
        self.assertIn("another copy", self.league("merge", "batch", "--dir=backup", status=2).stderr)
        self.league("merge", "batch")
        self.assertEqual(self.show()["games"], 2)

    def test_a_batch_keeps_the_clock_that_it_was_lent_with(self):
        self.league("add", "wait")
        self.league("lend", "batch", "--games=2", *QUICK)
        self.assertIn("lent with", self.league("run", "--dir=batch", "--turn-ms=200", status=2).stderr)
        self.assertEqual(self.petri_json("league", "run", "--dir=batch")["games"], 2)


class Showing(LeagueTest):
    def test_the_table_can_be_filtered_by_the_board_and_by_tags(self):
        self.write("mine.py", BOT_PRELUDE + "width = int(input().split()[0])\n"
                   "print('[TDATA] shape =', 'wide one' if width > 20 else 'narrow', file=sys.stderr)\n"
                   "print('[PDATA+] half = nan\\n[PDATA+] half = 9x\\n[PDATA+] half =', width / 4, file=sys.stderr)\n"
                   "print('[PDATA+] half =', width / 4, file=sys.stderr, flush=True)\nsay('WAIT')\n")
        self.league("add", "mine.py")
        self.run_games(6, *LOOSE_CLOCK)
        wide = self.show("--where=width > 20")["games"]
        self.assertIn(wide, (2, 4))
        for filters, games in ((["shape = wide one"], wide), (["half>10"], wide), (["shape != wide one"], 6 - wide),
                               (["half > 10", "walls > 100%"], 0), (["shape = x' OR '1' = '1"], 0)):
            self.assertEqual(self.show(*(f"--where={test}" for test in filters))["games"], games, filters)

    def test_a_name_stays_text_and_lost_games_open_as_replays(self):
        name = '=1+1,"<b>'
        self.league("add", "wait", "--name", name)
        self.run_games(2)
        rows = list(csv.DictReader(io.StringIO(self.league("show", "--csv=-").stdout)))
        self.assertEqual([(row["name"], row["losses"]) for row in rows], [("dijkstra", "0"), ("'" + name, "2")])
        self.league("show", "--html=pages/league.html")
        page = (self.folder / "pages/league.html").read_text()
        self.assertNotIn("<b>", page)
        replays = sorted(self.folder.glob("pages/league-games/*.html"))
        self.assertEqual([f'href="league-games/{replay.name}"' in page for replay in replays], [True, True])

    def test_the_best_is_named_the_yardsticks_stand_apart_and_every_versions_losses_can_be_reached(self):
        for name, bot in (("v1", "random"), ("v2", "wait")):
            self.league("add", bot, f"--name={name}")
            self.run_games(40, "--jobs=1", *LOOSE_CLOCK)
        text = self.league("show", "--html=league.html").stdout
        self.assertRegex(text, r"(?s)^v2 is worse than v1.*Your best version by rating is v1\.\n"
                               r".*your versions\n[^\n]*v1 \(best[^\n]*\n[^\n]*v2[^\n]*\n"
                               r"\n[^\n]*yardsticks\n.*dijkstra")
        self.assertIn("petri league show --of=v2 --html=league.html", text)
        page = (self.folder / "league.html").read_text()
        self.assertEqual(re.findall(r'href="#(lost-\d+)"', page), re.findall(r'id="(lost-\d+)"', page))
        self.assertEqual(re.findall(r"Games that (\w+) lost", page), ["v1", "v2"])
        self.assertEqual(self.show()["best"], "v1")

    def test_with_no_verdict_it_says_what_is_known_and_how_many_games_are_wanted(self):
        for name, bot in (("v1", "wait"), ("v2", "wait --seed 2")):
            self.league("add", bot, f"--name={name}")
            self.run_games(40)
        newest = self.show()["newest"]
        self.assertRegex(newest["words"], r"cannot tell v2 from v1.* within \d+ Elo.* about \d+ more games")
        self.assertTrue(newest["elo_least"] < 0 < newest["elo_most"] and newest["more_games"] > 0, newest)
        self.assertIsNone(newest["is_better"])

    def test_the_page_lists_only_the_losses_that_its_table_counts(self):
        self.league("add", "wait")
        self.run_games(4)
        self.run_games(2, "--league=2", *LOOSE_CLOCK)
        for flags, losses in (((), 2), (("--league=1",), 4), (("--where=width > 99",), 0)):
            self.league("show", "--html=league.html", *flags)
            self.assertEqual((self.folder / "league.html").read_text().count('href="league-games/'), losses, flags)

    def test_the_seeds_that_a_version_lost_on_can_be_played_again(self):
        self.league("add", "wait")
        self.run_games(4)
        self.write("lost.txt", self.league("seeds", "wait").stdout)
        again = self.petri_json("tournament", "wait", "dijkstra", "--seeds=lost.txt", *QUICK)
        self.assertEqual((again["games"], again["pairings"][0]["losses"]), (4, 4))
        elsewhere = self.petri("tournament", "wait", "dijkstra", "--seeds=lost.txt", status=2)
        self.assertIn("give --league 1", elsewhere.stderr)

    def test_a_league_that_cannot_be_written_is_shown_whole(self):
        self.league("add", "wait")
        self.run_games(2)
        with closing(sqlite3.connect(self.folder / "petri-league/league.db")) as reader:
            reader.execute("PRAGMA journal_mode = WAL")  # while it is open, later games stay in the journal
            reader.execute("SELECT * FROM run").fetchall()
            self.run_games(2)
            busy = shutil.copytree(self.folder / "petri-league", self.folder / "busy")
        idle = shutil.copytree(self.folder / "petri-league", self.folder / "100%41 #1?")
        self.assertEqual([(folder / "league.db-wal").exists() for folder in (busy, idle)], [True, False])
        for folder in (busy, idle):
            for path in (*folder.iterdir(), folder):
                path.chmod(0o555)
            bound = {"preexec_fn": bound_by_permissions}
            self.assertEqual(self.petri_json("league", "show", "--dir", folder, **bound)["games"], 4)
            self.assertEqual(self.petri_json("review", folder, "--me=wait", "--evals=1", **bound)["games"], 4)
            for change in (("run",), ("add", "random"), ("retire", "wait")):
                self.assertIn("Permission denied", self.league(*change, "--dir", folder, status=2, **bound).stderr)

    def test_a_version_1_league_opens_whole_and_a_newer_one_is_refused(self):
        path = self.write("petri-league/league.db", "")
        with closing(sqlite3.connect(path)) as store:
            store.executescript((FIXTURES / "league-v1.sql").read_text())
        self.assertEqual((self.show()["games"], self.show("--where=mood = calm")["games"]), (5, 5))
        self.assertIn("[PDATA]", self.league("source", "v1").stdout)
        self.league("show", "--html=page.html")
        with closing(sqlite3.connect(path)) as store:
            store.execute("PRAGMA user_version = 99")
        self.assertIn("is of version 99", self.league("show", status=2).stderr)
