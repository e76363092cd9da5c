"""--game and --referee, beyond what test_referee_contract.py asks of every referee."""
import csv
import io
import json
import re
import shutil
import signal
import subprocess

from darts import COMMAND, DARTS, DartsTest, classes
from harness import FIXTURES, wait_until

BOTS = ("sh off.sh 0", "sh off.sh 3", "sh off.sh 9")
# Maven would need the network for its plugins.
MAVEN = """#!/bin/sh
echo built >>"$0.log"
for word; do case $word in -Dmdep.outputFile=*) : >"${word#*=}" ;; esac; done
mkdir -p target/classes && javac -J-XX:TieredStopAtLevel=1 -d target/classes $(find src -name '*.java')
"""


class Building(DartsTest):
    def repository(self):
        self.write("bin/mvn", MAVEN).chmod(0o755)
        self.env["PATH"] = f"{self.folder}/bin:{self.env['PATH']}"
        return shutil.copytree(DARTS, self.folder / "my darts")

    def test_a_folder_is_built_once_and_its_config_gives_the_players_and_the_league(self):
        self.repository()
        self.assertIn("3 to 4 players, and its highest league is 3", self.petri("game", "my darts").stdout)
        self.assertEqual(self.petri_json("tournament", *BOTS[:2], "--game=my darts", "--pairs=1")["games"], 3)
        self.assertIn("for 3 to 4 players, not 2", self.petri("match", *BOTS[:2], "--game=my darts", status=2).stderr)
        self.petri("match", *BOTS[:2], "--game=my darts", "--league=2", "--log=game.json")
        self.assertRegex(self.petri("replay", "game.json", "--input=1", "--turn=1").stdout, r"^\d+ 2 2\n$")
        self.assertEqual((self.folder / "bin/mvn.log").read_text(), "built\n")

    def test_a_game_that_is_rebuilt_with_other_content_never_pools(self):
        source = self.repository() / "src/main/java/com/codingame/game/Referee.java"
        play = ("tournament", *BOTS[:2], "--game=my darts", "--out=out")
        self.petri(*play, "--pairs=1")
        for bot in BOTS[:2]:
            self.petri("league", "add", bot, "--game=my darts")
        self.petri("league", "run", "--games=3")
        source.touch()
        self.assertEqual(self.petri_json(*play, "--pairs=2")["games"], 6)
        source.write_text(source.read_text().replace("turn <= 3", "turn <= 4"))
        self.assertIn("another build of the game", self.petri(*play, "--pairs=3", status=2).stderr)
        self.assertRegex(self.petri("league", "run", "--games=6").stdout, "6 games of my darts.*\nNot counted here: 3")
        self.petri("replay", "out/sample/000000.json", "--verify")
        self.assertIn("asked again", self.petri("replay", "out/sample/000000.json", "--verify", "--game=my darts",
                                                status=1).stdout)
        self.assertIn("holds my darts", self.petri("league", "add", BOTS[2], COMMAND, status=2).stderr)

    def test_a_jar_and_a_class_path_of_the_same_classes_are_one_game(self):
        subprocess.run(["jar", "cf", self.folder / "darts.jar", "-C", classes(), "."], check=True)
        shutil.copy(self.folder / "darts.jar", self.write("lib/notes", "").parent)
        builds = {self.petri_json("game", path)["build"] for path in (classes(), "darts.jar", "none.jar:lib/*")}
        self.assertEqual(len(builds), 1)
        self.assertIn("this is league 1", self.petri("match", *BOTS, "--game=darts.jar").stderr)

    def test_what_is_missing_or_wrong_is_named(self):
        repository = self.repository()
        self.write("text.jar", "no jar")
        for flags, cause in ((["--game=nothing"], "no folder, jar or class path"), (["--game=text.jar"], "not a jar"),
                             (["--game=bin"], "no class com.codingame.game.Referee"),
                             (["--referee=nothing"], "there is no program"), (["--parameter=a=1"], "name that with"),
                             ([COMMAND, "--parameter=a"], "NAME=VALUE"), ([COMMAND, "--parameter=seed=1"], "--seed"),
                             ([COMMAND, "--players=3"], "a BOT for each seat"), ([BOTS[2]], "for two players"),
                             (["--referee", ""], "--referee is empty")):
            self.assertIn(cause, self.petri("match", *BOTS[:2], *flags, status=2).stderr)
        self.write("my darts/src/main/java/Broken.java", "class Broken {")
        self.assertRegex(self.petri("game", repository, status=2).stderr, "Maven cannot build.*Broken.java")
        self.write("my darts/config/config.ini", "\ufefftype = solo\r\n")
        self.assertIn("for one player", self.petri("game", repository, status=2).stderr)
        self.write("my darts/config/config.ini", "type=MULTI\nmin_players=4\nmax_players=3")
        self.assertIn("min_players is 4 and max_players 3", self.petri("game", repository, status=2).stderr)
        self.write("my darts/config/config.ini", "")
        self.env["PATH"] = str(self.write("tools/none", "").parent)
        self.assertIn("needs a JDK", self.petri("game", repository, status=2).stderr)
        for tool in ("java", "javac"):
            (self.folder / "tools" / tool).symlink_to(shutil.which(tool))
        self.assertIn("mvn is not on the PATH", self.petri("game", repository, status=2).stderr)

    def test_what_needs_cellularenas_rules_says_so(self):
        self.petri("tournament", *BOTS[:2], *self.game, "--pairs=1", "--out=out")
        for arguments in (("match", *BOTS, *self.game, "--watch"), ("tournament", *BOTS, COMMAND, "--map=x"),
                          ("wood", BOTS[0], *self.game), ("review", "out", "--me=x"), ("new", "py", COMMAND),
                          ("replay", "out/sample/000000.json", "--analyse")):
            self.assertRegex(self.petri(*arguments, status=2).stderr, "needs? Cellularena's rules")


class Hosting(DartsTest):
    def test_no_game_sees_anything_of_the_one_before(self):
        self.petri("tournament", *BOTS[:2], *self.game, "--pairs=3", "--jobs=1", "--logs=all", "--out=out")
        for log in self.folder.glob("out/logs/*.json"):
            darts = [exchange["input"].split()[1] for turn in json.loads(log.read_text())["turns"]
                     for exchange in turn["exchanges"]]
            self.assertEqual(darts, list("123456"))
        self.assertEqual(len(list(self.folder.glob("out/logs/*.json"))), 6)

    def test_the_clock_is_the_referees_unless_the_user_gives_one(self):
        slow = "sh -c 'while read -r line; do sleep 0.4; echo 1; done'"
        play = ("match", slow, BOTS[0], *self.game, "--parameter=limit=200", "--parameter=timed=yes")
        self.assertEqual(self.petri_json(*play)["players"][0]["problem"], "did not answer in 200 ms")
        loose = self.petri_json(*play, "--turn-ms=0", "--first-turn-ms=0", "--log=loose.json")["players"][0]
        self.assertEqual((loose["status"], loose["slow_turns"]), ("ok", 3))
        self.assertIn("threw 1 in 0 ms", self.petri("replay", "loose.json", "--turn=1").stdout)
        self.petri("match", slow, BOTS[0], *self.game, "--parameter=timed=yes", "--log=timed.json")
        self.assertRegex(self.petri("replay", "timed.json", "--turn=1").stdout, r"threw 1 in \d{3,} ms")

    def test_a_crash_has_its_line_and_its_turn_while_the_others_play_on(self):
        self.write("frail.py", "input()\nprint(1, flush=True)\ninput()\n1 / 0\n")
        run = self.petri("match", BOTS[0], "frail.py", BOTS[1], *self.game, "--stderr")
        self.assertRegex(run.stdout, "after 3 turns(.|\n)*on turn 2 it exited.*ZeroDivisionError.*frail.py.*4")
        self.assertIn("[2] [PDATA] aim = 3", run.stderr)

    def test_a_log_is_verified_and_rerun_and_its_text_stays_text(self):
        self.petri("match", BOTS[0], "sh -c 'read -r line; echo \"<b>\"; echo \"<i>\" >&2'", BOTS[1], *self.game,
                   "--log=game.json", "--html=game.html")
        page = (self.folder / "game.html").read_text()
        self.assertTrue(re.search("&(lt|#60);b", page) and "<b>" not in page and 'id="turn=3"' in page)
        self.assertIn("replays as recorded", self.petri("replay", "game.json", "--verify").stdout)
        self.assertIn("As player 2, off.sh 3 gives the same answers on all 3",
                      self.petri("replay", "game.json", "--rerun", BOTS[1]).stdout)
        rerun = self.petri_json("replay", "game.json", "--rerun", BOTS[2], "--seat=0", "--turn=2")["reruns"]
        self.assertEqual([difference["turn"] for difference in rerun[0]["differences"]], [1, 2])
        self.assertIn("there is no seat 3", self.petri("replay", "game.json", "--input=3", status=2).stderr)
        for change, cause in ((lambda log: log["result"].update(scores=[1, 2, 3]), "the scores are 300, -1, 291"),
                              (lambda log: log["turns"][1]["exchanges"][0].update(input="1\n"), "on turn 2 player 0")):
            log = json.loads((self.folder / "game.json").read_text())
            change(log)
            self.assertIn(cause, self.petri("replay", "-", "--verify", input=json.dumps(log), status=1).stdout)

    def test_a_stored_log_opens_and_nothing_that_it_names_is_run(self):
        log = FIXTURES / "transcript-log-v1.json"
        self.assertEqual(self.petri_json("replay", log)["ranks"], [0, 2, 1])
        self.env["XDG_CACHE_HOME"] = str(self.folder / "cache")
        self.assertIn("name the game with --game", self.petri("replay", log, "--verify", status=2).stderr)
        self.petri("replay", log, "--verify", self.game[0])

    def test_ctrl_c_ends_a_referee_that_hangs(self):
        bot = "sh -c 'read -r line; touch asked; echo 1; sleep 1000'"
        process = self.start("tournament", bot, BOTS[0], *self.game, "--parameter=fail=hang", "--referee-ms=0")
        wait_until((self.folder / "asked").exists)
        process.send_signal(signal.SIGINT)
        process.communicate()
        self.assertEqual(process.returncode, 130)


class Faults(DartsTest):
    def test_a_match_has_no_result_and_names_the_cause(self):
        for flags, way, cause in ((self.game, "throw", r"IllegalStateException: the board fell down.*Referee.java:\d+"),
                                  (self.game, "exit", "exited with code 3"), (self.game, "hang", "hung for 3000 ms"),
                                  ([COMMAND], "throw", "no score.*fell down"), ([COMMAND], "hang", "in 3000 ms")):
            patience = ["--referee-ms=3000"] if way == "hang" else []
            run = self.petri("match", *BOTS, *flags, f"--parameter=fail={way}", *patience, "--json", status=2)
            self.assertRegex(run.stderr, cause)
            self.assertEqual(run.stdout, "")

    def test_a_seed_that_fails_is_left_out_whole_and_a_test_goes_on_past_it(self):
        self.write("seeds.txt", "\n".join(map(str, range(1, 21))))
        for out, flags in enumerate((self.game, [COMMAND])):
            play = ("tournament", *BOTS[:2], *flags, "--players=3", "--parameter=fail=throw", "--parameter=every=4",
                    "--seeds=seeds.txt", f"--out={out}")
            result = self.petri_json(*play, "--pairs=5")
            self.assertEqual((result["games"], result["pairings"][0]["forfeits"]), (12, [0, 0]))
            self.assertEqual([fault["seed"] for fault in result["referee_faults"]["first"]], ["4"])
            self.assertEqual(self.petri_json("report", out), result)
        result = self.petri_json(*play[:-1], "--sprt=0,200")
        self.assertEqual((result["sprt"]["verdict"], result["referee_faults"]["count"] > 0), ("H1", True))

    def test_a_run_in_which_it_keeps_failing_stops_and_spoils_no_folder(self):
        for pairs in (1, 1000):
            run = self.petri("tournament", *BOTS[:2], COMMAND, "--parameter=fail=throw", f"--pairs={pairs}",
                             "--out=out", status=2)
            self.assertRegex(run.stderr, r"the referee failed in \d+ of \d\d? games.*fell down")
        self.assertEqual(self.petri_json("tournament", *BOTS[:2], COMMAND, "--pairs=1", "--out=out")["games"], 2)

    def test_a_league_plays_other_seeds_in_their_place(self):
        for bot in BOTS[:2]:
            self.petri("league", "add", bot, COMMAND, "--parameter=fail=throw", "--parameter=every=4", "--players=3")
        self.assertIn("are not counted", self.petri("league", "run", "--games=36").stderr)
        rows = list(csv.DictReader(io.StringIO(self.petri("report", "petri-league", "--csv=-").stdout)))
        self.assertEqual((len(rows), self.petri_json("league", "show")["games"]), (36, 36))
        self.assertNotIn(0, [int(row["seed"]) % 4 for row in rows])


class MorePlayers(DartsTest):
    def test_equal_scores_share_a_rank(self):
        result = self.petri_json("match", BOTS[1], BOTS[0], BOTS[0], BOTS[2], *self.game)
        self.assertEqual((result["ranks"], result["winner"]), ([2, 0, 0, 3], None))

    def test_every_bot_has_every_seat_on_a_seed_and_ranks_become_pairwise_results(self):
        result = self.petri_json("tournament", *BOTS, *self.game, "--players=3", "--pairs=4", "--out=out")
        self.assertEqual((result["games"], [pairing["wins"] for pairing in result["pairings"]]), (12, [12] * 3))
        self.assertEqual([entry["bot"] for entry in result["ranking"]], ["off.sh 0", "off.sh 3", "off.sh 9"])
        rows = list(csv.DictReader(io.StringIO(self.petri("report", "out", "--csv=-").stdout)))
        self.assertEqual(len({(row["seed"], row["bot0"]) for row in rows}), 12)
        windy = sum(row["wind"] == "1" for row in rows)
        self.assertEqual(self.petri_json("report", "out", "--where=wind = 1", "--where=aim = 9")["games"], windy)

    def test_two_bots_play_as_a_challenger_and_copies(self):
        result = self.petri_json("tournament", *BOTS[1::-1], *self.game, "--players=4", "--pairs=2")
        self.assertEqual((result["games"], result["pairings"][0]["losses"]), (8, 24))

    def test_tuning_finds_the_better_value(self):
        self.write("tuned.sh", 'exec sh off.sh "${2#*=}"')
        self.write("miss.json", json.dumps({"format": "petri-parameters", "version": 1, "parameters": [
            {"name": "miss", "start": 30, "min": 0, "max": 40, "step": 8, "integer": True}]}))
        result = self.petri_json("tune", "sh tuned.sh", "miss.json", *self.game, "--players=3", "--pairs=30",
                                 "--check-pairs=2", "--out=out")
        self.assertLess(result["parameters"]["miss"], 30)
        self.assertEqual((result["check"]["pairings"][0]["score"], self.petri_json("report", "out")), (1, result))

    def test_a_league_is_anchored_at_its_first_version_that_has_played(self):
        for name, bot in zip(("unplayed", "v1", "v2"), BOTS[::-1]):
            self.petri("league", "add", bot, f"--name={name}", *self.game, "--players=3")
        self.petri("league", "retire", "unplayed")
        table = self.petri_json("league", "run", "--games=90")
        self.assertEqual([(bot["name"], bot["games"], bot["is_yardstick"]) for bot in table["bots"]],
                         [("v2", 90, False), ("v1", 90, False), ("unplayed", 0, False)])
        self.assertEqual((table["bots"][1]["elo"], table["newest"]["is_better"]), (0, True))


class Commands(DartsTest):
    def test_a_bots_files_are_its_own_and_the_referees_are_not(self):
        self.write("miss", "3")
        reader = "sh -c 'exec sh off.sh $(cat miss)'"
        for name, bot in (("reader", reader), ("other", BOTS[0]), ("third", BOTS[2])):
            self.petri("league", "add", bot, f"--name={name}", COMMAND)
        self.petri("league", "run", "--games=8")
        self.write("miss", "4")
        self.petri("league", "run", "--games=2")
        bots = self.petri_json("league", "show")["bots"]
        self.assertEqual([bot["name"] for bot in bots if bot["retired"]], ["reader"])
        self.assertIn("other is from a league of another game", self.petri("match", "other", "wait").stderr)

    def test_an_edited_referee_is_another_game_and_tags_and_blanks_get_through(self):
        self.env["TMPDIR"] = str(self.write("my tmp/keep", "").parent)
        play = ("tournament", *BOTS[:2], COMMAND, "--out=out")
        self.petri(*play, "--pairs=2")
        self.assertEqual(self.petri_json("report", "out", "--where=aim = 3")["games"], 4)
        self.write("referee.py", (self.folder / "referee.py").read_text() + "# edited")
        self.assertIn("another build of the game", self.petri(*play, "--pairs=3", status=2).stderr)
        refused = self.petri("replay", "out/sample/000000.json", "--verify", status=2)
        self.assertIn("ran the bots itself", refused.stderr)
