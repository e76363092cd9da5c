"""petri export."""
import json
import shutil

from harness import FIXTURES, LOOSE_CLOCK, PetriTest, on_a_full_disk

MAP = "X..A.Y\n.#....\nstock 0: 1 0 0 0\nstock 1: 1 0 1 1\nturn 97\n"


class Export(PetriTest):
    def export(self, *arguments, **options):
        run = self.petri("export", *arguments, **options)
        return [json.loads(line) for line in run.stdout.split("\n")[:-1]], run.stderr

    def test_a_line_has_the_position_before_the_turn_what_was_said_and_played_and_the_result(self):
        self.write("map.txt", MAP)
        distant = self.mock_bot('for _ in turns(): say(b\'GROW 1 3 0 BASIC N "hi\\\\ \\xff\\n\')', "distant")
        harvests = self.mock_bot('for turn in turns(): say("GROW 2 4 0 HARVESTER W" if turn == 1 else "WAIT")')
        self.petri("match", distant, harvests, "--map=map.txt", "--log=game.json", *LOOSE_CLOCK)
        first, second = self.export("game.json")[0][:2]
        self.assertEqual((first["turn"], first["position"]["rows"]), (98, ["X..A.Y", ".#...."]))
        self.assertEqual(first["answers"], [['GROW 1 3 0 BASIC N "hi\\ \ufffd'], ["GROW 2 4 0 HARVESTER W"]])
        self.assertEqual(first["moves"], [[{"x": 1, "y": 0, "type": "BASIC", "facing": "N", "from": 1}],
                                          [{"x": 4, "y": 0, "type": "HARVESTER", "facing": "W", "from": 2}]])
        self.assertEqual(second["position"]["stocks"], [[0, 0, 0, 0], [2, 0, 0, 0]])
        harvester = second["position"]["organs"][2]
        self.assertEqual([harvester[field] for field in ("x", "seat", "facing", "parent", "root")], [4, 1, "W", 2, 2])
        self.assertEqual(second["moves"], [[], []], "the first cannot pay, and the second waits")
        self.assertEqual(first["result"], {"winner": 1, "scores": [0, 4], "turns": 100, "ending": "last-turn"})

    def test_a_fork_gives_only_the_turns_of_its_own_players(self):
        self.write("map.txt", MAP)
        self.petri("match", "dijkstra", "wait", "--map=map.txt", "--log=game.json", *LOOSE_CLOCK)
        self.petri("match", "wait", "dijkstra", "--from=game.json", "--turn=98", "--log=fork.json", *LOOSE_CLOCK)
        self.assertEqual(self.export("fork.json")[0][0]["turn"], 99)

    def test_what_a_late_player_had_printed_was_not_played(self):
        self.write("map.txt", "X.X.Y\n")
        self.petri("match", self.mock_bot('next(turns()); say("GROW 1 1 0 BASIC")'), "wait", "--map=map.txt",
                   "--log=game.json", *LOOSE_CLOCK)
        (line,), _ = self.export("game.json")
        self.assertEqual((line["answers"][0], line["moves"][0]), (["GROW 1 1 0 BASIC"], []))
        self.assertEqual(line["result"]["ending"], "forfeit")

    def test_a_released_log_still_gives_the_lines_of_version_1(self):
        stored = (FIXTURES / "positions-v1.jsonl").read_text().splitlines()
        lines = self.export(FIXTURES / "match-log-v1.json")[0]
        self.assertEqual(lines[:2], [json.loads(line) for line in stored])

    def test_the_inputs_are_what_each_bot_was_sent(self):
        self.petri("match", "dijkstra", "random", "--seed=1", "--log=game.json", *LOOSE_CLOCK)
        lines = self.export("-", "--inputs", input=(self.folder / "game.json").read_text())[0]
        for seat in (0, 1):
            size = lines[0]["inputs"][seat].splitlines(keepends=True)[0]
            sent = size + "".join(line["inputs"][seat].removeprefix(size) for line in lines)
            self.assertEqual(sent, self.petri("replay", "game.json", f"--input={seat}").stdout)

    def test_a_run_gives_each_logged_game_once_and_tells_of_the_rest(self):
        for logs in ("all", "none"):
            self.petri("tournament", "dijkstra", "wait", "--league=1", "--pairs=2", f"--logs={logs}", f"--out={logs}",
                       *LOOSE_CLOCK)
        shutil.copytree(self.folder / "all", self.folder / "copy")
        self.write("more/broken.json", "{")
        lines, said = self.export("all", "copy", "none", "more")
        self.assertEqual(len({line["game"] for line in lines}), 4)
        self.assertEqual(len({(line["game"], line["turn"]) for line in lines}), len(lines))
        self.assertIn("left out 4 games with no log", said)
        self.assertIn("broken.json", said)
        self.assertNotIn("left out", self.export("all")[1])

    def test_a_failure_leaves_the_old_file_and_no_game_is_written_over(self):
        shutil.copy(FIXTURES / "match-log-v1.json", self.write("games/one.json", ""))
        kept = self.write("out/kept.jsonl", "old")
        for path, cause in (("gone", "no such file"), ("out", "no log of a finished game"),
                            (FIXTURES / "transcript-log-v1.json", "another game")):
            self.assertIn(cause, self.petri("export", path, "-o", kept, status=2).stderr)
        self.petri("export", "games", "-o", kept, status=2, preexec_fn=on_a_full_disk)
        self.assertEqual([file.read_text() for file in kept.parent.iterdir()], ["old"])
        self.assertIn("will not write over", self.petri("export", "games", "-o", "games/one.json", status=2).stderr)
