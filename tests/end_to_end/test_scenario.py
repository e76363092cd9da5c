import importlib.util
import json
import shlex
import sys
import unittest

from harness import FIXTURES, LOOSE_CLOCK, ROOT, PetriTest

MAPS = ROOT / "maps"
TACTICS = MAPS / "cellularena" / "tactics"
MORE_TACTICS = MAPS / "cellularena" / "more-tactics"
ONE_OF_EACH = ["cellularena/tactics/spend-the-windfall", "immune/late-medicine", "lobby/second-thoughts",
               "octopus/a-nudge", "blizzard/late-start"]
HEAD = {"format": "petri-scenario", "version": 2}
OCTOPUS = {**HEAD, "arena": "octopus", "input": ["1"]}
DUEL = {**HEAD, "arena": "cellularena", "input": ["X....Y"], "options": {"turns": 2}}
GROW = {"step": 1, "do": "play", "seat": 0, "commands": ["GROW @0,0 1 0 BASIC"]}

# Each is wrong in its form alone, so the schema refuses it too.
MISSPELT = [
    ({**OCTOPUS, "expects": []}, "unknown key 'expects'"),
    ({**OCTOPUS, "version": 3}, "version"),
    ({**OCTOPUS, "arena": "squid"}, "arena"),
    ({**OCTOPUS, "input_file": "grid.txt"}, 'either "input" or "input_file"'),
    ({**OCTOPUS, "options": {"days": 3}}, "unknown key 'days'"),
    ({**OCTOPUS, "limits": {"turn_ms": 3}}, "unknown key 'turn_ms'"),
    ({**OCTOPUS, "script": [{"step": 1, "do": "flip", "cell": [0, 0]}]}, "the one event of octopus is 'charge'"),
    ({**OCTOPUS, "script": [{"step": 1, "do": "charge", "cell": [0, 0], "by": 1, "x": 1}]}, "unknown key 'x'"),
    ({**OCTOPUS, "expect": [{"step": 1, "flashs": 0}]}, "expect[0]: unknown key 'flashs'"),
    ({**OCTOPUS, "expect": [{"stp": 1, "flashes": 0}]}, "step"),
    ({**OCTOPUS, "expect": [{"step": "ned", "flashes": 0}]}, 'a number or "end"'),
    ({**OCTOPUS, "expect": [{"day": 1, "flashes": 0}]}, "only the lobby has days"),
    ({**OCTOPUS, "expect": [{"step": 1}]}, "expects nothing"),
    ({**OCTOPUS, "expect": [{"step": "end", "part2": None}]}, 'write "none"'),
    ({**OCTOPUS, "expect": [{"step": 1, "flashes": {"at_lest": 0}}]}, "unknown key 'at_lest'"),
    ({**OCTOPUS, "expect": [{"step": 1, "flashes": {}}]}, "a range needs"),
    ({**OCTOPUS, "expect": [{"step": 1, "cells": {"0 0": 2}}]}, "is not a cell"),
    ({**DUEL, "expect": [{"step": 1, "organs_2": 1}]}, "unknown key 'organs_2'"),
    ({**DUEL, "script": [{**GROW, "seats": 1}]}, "unknown key 'seats'"),
]
IMPOSSIBLE = [
    ({**OCTOPUS, "expect": [{"step": 101, "flashes": 0}]}, "step 101 is never reached"),
    ({**OCTOPUS, "script": [{"step": 101, "do": "charge", "cell": [0, 0], "by": 1}]}, "step 101 is never reached"),
    ({**OCTOPUS, "expect": [{"step": 1, "part1": 0}]}, "unknown key 'part1'"),
    ({**OCTOPUS, "expect": [{"step": 1, "cells": {"1,0": 2}}]}, "has no cell 1,0"),
    ({**OCTOPUS, "input": ["1", "x"]}, "input: line 2, column 1"),
    ({**HEAD, "arena": "octopus", "input_file": "lost.txt"}, "there is no file"),
    ({**DUEL, "expect": [{"step": 1, "cost": {"at_most": 25}}]}, "a cost is at most 2"),
    ({**DUEL, "expect": [{"step": 3, "lead": 0}]}, "step 3 is never reached"),
    ({**DUEL, "script": [{**GROW, "commands": ["GROW @9,0 1 0 BASIC"]}]}, "is not a command"),
    ({**DUEL, "script": [{**GROW, "commands": ["WAIT", "WAIT"]}]}, "2 commands for step 1, but 1 organism"),
    ({**DUEL, "script": [{**GROW, "commands": ["GROW 1 1 0 BASIC N; WAIT"]}]}, "2 commands for step 1"),
]


def python(*arguments):
    return shlex.join([sys.executable, *map(str, arguments)])


class ScenarioTest(PetriTest):
    def scenario(self, content, name="test.json"):
        return self.write(name, json.dumps(content))


class Suite(ScenarioTest):
    def test_a_cost_is_a_value_in_each_version_of_the_file(self):
        for version in (1, 2):
            file = FIXTURES / f"scenario-v{version}.json"
            failure, = self.petri_json("scenario", file, "--bot=wait", status=1)["scenarios"][0]["failures"]
            self.assertEqual(failure["expected"], "at most 0.25")
            self.assertTrue(1.5 < float(failure["actual"]) <= 2, failure)
            self.petri("scenario", file, "--bot", self.mock_bot("for _ in turns(): say('GROW 1 0 0 BASIC')"))

    def test_the_analysts_cost_is_kept(self):
        run = ("scenario", FIXTURES / "scenario-v2.json", "--bot=wait")
        self.petri(*run, status=1)
        kept, = (self.folder / "cache/petri/costs").iterdir()
        kept.write_text("0.25")
        self.petri(*run)
        kept.write_text("0.26")
        self.petri(*run, status=1)

    def test_it_says_what_newly_fails_or_passes(self):
        for name, organs in (("grows", 2), ("waits", 1), ("either", [1, 2])):
            script = [GROW] if name == "grows" else []
            self.scenario({**DUEL, "script": script, "expect": [{"step": 1, "organs_0": organs}]}, f"all/{name}.json")
        self.assertNotIn("newly", self.petri("scenario", "all", "--bot=wait", status=1).stdout)
        self.assertNotIn("newly", self.petri("scenario", "all").stdout, "the solutions have a history of their own")
        grower = self.mock_bot("for _ in turns(): say('GROW 1 1 0 BASIC')")
        self.assertIn("  newly passes  all/grows.json (last run by wait)\n"
                      "  newly FAILS   all/waits.json (last run by wait)\n2 of 3 passed",
                      self.petri("scenario", "all", "--bot", grower, *LOOSE_CLOCK, status=1).stdout)
        for expected in ((["all/waits.json"], ["all/grows.json"]), ([], [])):
            report = self.petri_json("scenario", "all", "--bot=wait", status=1)
            self.assertEqual((report["newly_passed"], report["newly_failed"]), expected)

    def test_scenarios_run_at_once_and_are_told_in_order(self):
        for name, rows in (("a", ["X..Y"]), ("b", ["X...Y"])):
            self.scenario({**DUEL, "input": rows}, f"all/{name}.json")
        first_awaits_second = self.mock_bot("""
            width = sys.stdin.readline().split()[0]
            open(width, "w").close()
            while not os.path.exists("5"):
                time.sleep(0.01)
            say("WAIT\\nWAIT")
            sys.stdin.read()
            """)
        run = self.petri("scenario", "all", "--bot", first_awaits_second, "--jobs=2", *LOOSE_CLOCK)
        self.assertEqual(run.stdout, "pass  all/a.json: a\npass  all/b.json: b\n2 of 2 passed\n")


class Runner(ScenarioTest):
    def test_every_shipped_scenario_passes(self):
        report = self.petri_json("scenario", MAPS)
        self.assertEqual(report["passed"], len(list(MAPS.rglob("*.json"))))
        for arena in ("cellularena", "immune", "lobby", "octopus", "blizzard"):
            self.assertGreaterEqual(sum(one["arena"] == arena for one in report["scenarios"]), 4)

    def test_a_failure_shows_expected_against_actual(self):
        self.scenario({**OCTOPUS, "expect": [{"step": 0, "cells": {"0,0": [1, 2]}}, {"step": 9, "flashes": 0},
                                             {"step": "end", "part1": {"at_least": 11}, "part2": 9}]})
        self.assertEqual(self.petri("scenario", "test.json", status=1).stdout,
                         "FAIL  test.json: test\n"
                         "        at step 9, flashes: expected 0, got 1\n"
                         "        at the end, part1: expected at least 11, got 10\n"
                         "0 of 1 passed, 1 failed\n")

    def test_a_failed_games_page_says_so(self):
        self.scenario({**DUEL, "expect": [{"step": 1, "organs_0": 2}]})
        self.petri("scenario", "test.json", "--html=page.html", status=1)
        self.assertIn("Failed; organs_0: expected 2, got 1.", (self.folder / "page.html").read_text())

    def test_a_faulty_scenario_is_an_error_and_the_others_still_run(self):
        faults = MISSPELT + IMPOSSIBLE
        for number, content in enumerate([content for content, _ in faults] + [OCTOPUS]):
            self.scenario(content, f"set/{number:02}.json")
        report = self.petri_json("scenario", "set", status=2)
        self.assertEqual((report["errors"], report["passed"]), (len(faults), 1))
        for (_, cause), result in zip(faults, report["scenarios"]):
            self.assertIn(cause, result["error"])
            self.assertIn(result["file"], result["error"])

    def test_a_folder_without_scenarios_is_an_error(self):
        self.assertIn("no scenario", self.petri("scenario", ".", status=2).stderr)

    def test_one_log_cannot_keep_several_scenarios(self):
        self.assertIn("one scenario", self.petri("scenario", TACTICS, "--log", "log.json", status=2).stderr)

    @unittest.skipUnless(importlib.util.find_spec("jsonschema"), "needs python3-jsonschema")
    def test_the_schema_agrees_with_the_reader(self):
        import jsonschema
        validator = jsonschema.Draft7Validator(json.loads((ROOT / "docs/scenario.schema.json").read_text()))
        for content in [json.loads(path.read_text()) for path in MAPS.rglob("*.json")] + [c for c, _ in IMPOSSIBLE]:
            validator.validate(content)
        for content, cause in MISSPELT:
            self.assertFalse(validator.is_valid(content), cause)


class Tactics(ScenarioTest):
    def test_wait_fails_all_and_dijkstra_at_least_half(self):
        waiting = self.petri_json("scenario", TACTICS, "--bot", "wait", *LOOSE_CLOCK, status=1)
        self.assertEqual(waiting["passed"], 0)
        self.assertGreaterEqual(waiting["failed"], 12)
        dijkstra = self.petri_json("scenario", TACTICS, "--bot", "dijkstra", *LOOSE_CLOCK, status=1)
        self.assertTrue(0 < dijkstra["passed"] <= dijkstra["failed"], dijkstra["passed"])

    def test_search_solves_all_but_the_weaknesses_that_its_manual_names(self):
        weaknesses = ("guard-the-door", "keep-the-harvest", "spore-and-strike")
        tactics = [path for path in TACTICS.glob("*.json") if path.stem not in weaknesses]
        result = self.petri_json("scenario", *tactics, "--bot", "search --evals 2000", *LOOSE_CLOCK)
        self.assertEqual(result["passed"], len(tactics))

    def test_wait_fails_all_of_the_second_set_and_search_solves_nearly_all(self):
        waiting = self.petri_json("scenario", MORE_TACTICS, "--bot", "wait", *LOOSE_CLOCK, status=1)
        self.assertEqual((waiting["passed"], waiting["failed"]), (0, 20))
        weaknesses = ("aim-fire-and-strike", "spore-down-the-shaft")
        tactics = [path for path in MORE_TACTICS.glob("*.json") if path.stem not in weaknesses]
        result = self.petri_json("scenario", *tactics, "--bot", "search --evals 2000", *LOOSE_CLOCK)
        self.assertEqual(result["passed"], len(tactics))

    def test_a_bot_that_forfeits_fails_whatever_is_expected(self):
        path = self.scenario({**DUEL, "expect": [{"step": 2, "lead": 0}]})
        run = self.petri("scenario", path, "--bot", self.mock_bot("say('hello'); input()"), *LOOSE_CLOCK, status=1)
        self.assertIn("printed 'hello', which is not a command", run.stdout)
        self.assertIn("got a game that ended on turn 1", run.stdout)

    def test_a_scripted_opponent_finds_its_organs_whatever_ids_a_bot_takes(self):
        script = [{"step": step, "do": "play", "seat": 1, "commands": [f"GROW @{6 - step},0 {5 - step} 0 BASIC"]}
                  for step in (1, 2)]
        path = self.scenario({**DUEL, "script": script, "expect": [{"step": "end", "cells": {"3,0": "1 BASIC"}}]})
        for bot in ("wait", "dijkstra"):
            self.petri("scenario", path, "--bot", bot, *LOOSE_CLOCK)

    def test_a_position_from_a_replay_becomes_a_scenario(self):
        self.petri("match", "dijkstra", "dijkstra", "--seed=3", "--log=game.json", *LOOSE_CLOCK)
        self.petri("replay", "game.json", "--turn=5", "--seat=1", "--save-scenario=saved.json")
        self.petri("scenario", "saved.json", "--log=again.json")
        maps = [self.petri("replay", log, "--turn=5", "--save-map=-").stdout for log in ("game.json", "again.json")]
        self.assertEqual(maps[0], maps[1])


class Entrants(ScenarioTest):
    def test_the_example_answerer_is_right(self):
        report = self.petri_json("scenario", MAPS / "octopus", "--bot", MAPS / "octopus/count_flashes.py")
        self.assertEqual({one["result"]["entrant"]["score"] for one in report["scenarios"]}, {1})

    def test_the_example_traveller_is_optimal(self):
        paths = [MAPS / f"blizzard/{name}.json" for name in ("foothills", "late-start", "no-way-back")]
        report = self.petri_json("scenario", *paths, "--bot", MAPS / "blizzard/find_route.py")
        self.assertEqual([one["result"]["entrant"]["score"] for one in report["scenarios"]], [1, 1, 1])

    def test_a_bare_input_checks_a_bots_answers(self):
        cavern = self.write("input", "19\n91\n")
        self.assertIn("both right", self.petri("scenario", cavern, "--bot", MAPS / "octopus/count_flashes.py").stdout)
        answers = self.petri("solve", "octopus", cavern).stdout.split()
        self.assertIn(f"answered 1 and 2; expected {answers[0]} and {answers[1]}",
                      self.petri("scenario", cavern, "--bot", python("-Sc", "print(1); print(2)"), status=1).stdout)
        unfinished = python("-Sc", "print(1); print(2, end='')")
        self.assertIn("'2' with no line end", self.petri("scenario", cavern, "--bot", unfinished, status=1).stdout)
        self.assertIn("give --bot", self.petri("scenario", cavern, status=2).stderr)
        self.assertIn("neither a scenario", self.petri("scenario", self.write("map", "X..Y"), status=2).stderr)

    def test_on_a_bare_valley_a_bot_may_answer_or_steer(self):
        valley = self.write("valley.txt", "#E##\n#..#\n##.#\n")
        solver = python("-Sc", "import sys; assert sys.stdin.read().startswith('#.##'); print(3); print(9)")
        for bot, words in [(solver, "both right"), (MAPS / "blizzard/find_route.py", "optimum of 9: 100%")]:
            self.assertIn(words, self.petri("scenario", valley, "--bot", bot, "--log=log.json").stdout)
            self.assertTrue(self.petri_json("replay", "log.json", "--verify")["verified"])
        self.assertRegex(self.petri("scenario", valley, "--bot", python("-Sc", "print('a\\nb')"), status=1).stdout,
                         "as a solver, .*neither a number.*; steering, ")

    def test_an_entrant_fails_as_a_bot_does_and_its_log_replays(self):
        for scenario in (OCTOPUS, {**HEAD, "arena": "blizzard", "input": "#.#\n#.#\n#.#"}):
            for code, limit, status in [("import time; time.sleep(60)", 50, "timeout"), ("exit(3)", 0, "crash"),
                                        ("print('a\\nb')", 0, "invalid")]:
                path = self.scenario({**scenario, "limits": {"answer_ms": limit}})
                report = self.petri_json("scenario", path, "--bot", python("-Sc", code), "--log=log.json", status=1)
                result = report["scenarios"][0]["result"]
                self.assertEqual(result["entrant"]["status"], status)
                self.assertEqual(self.petri_json("replay", "log.json"), result)


class Logs(ScenarioTest):
    def test_every_arena_is_watched_logged_and_replayed_by_the_same_commands(self):
        for name in ONE_OF_EACH:
            watched = self.petri("scenario", MAPS / f"{name}.json", "--watch", "--log=log.json", "--html=run.html")
            self.assertIn(self.petri("replay", "log.json", "--turn=1").stdout, watched.stdout)
            self.assertTrue(self.petri_json("replay", "log.json", "--verify", "--html=replay.html")["verified"])
            for page in ("run.html", "replay.html"):
                self.assertIn(name.split("/")[0], (self.folder / page).read_text())

    def test_stored_logs_still_replay(self):
        for arena in ("immune", "lobby", "octopus", "blizzard"):
            self.assertEqual(self.petri_json("replay", FIXTURES / f"{arena}-log-v1.json", "--verify")["arena"], arena)

    def test_a_changed_result_script_or_answer_does_not_verify(self):
        for arena, change in [("lobby", lambda log: log["result"].update(part2=1)),
                              ("octopus", lambda log: log["script"].clear()),
                              ("blizzard", lambda log: log["entrant"]["answers"].pop()),
                              ("blizzard", lambda log: log.pop("entrant"))]:
            log = json.loads((FIXTURES / f"{arena}-log-v1.json").read_text())
            change(log)
            run = self.petri("replay", self.scenario(log), "--verify", status=1)
            self.assertIn("does not replay as recorded", run.stdout)

    def test_what_is_for_matches_is_refused_for_a_puzzle(self):
        self.petri("replay", FIXTURES / "lobby-log-v1.json", "--input=0", status=2)
