"""petri replay on the JSON that CodinGame's viewer loads."""
import json
import lzma
import unittest

from harness import LOOSE_CLOCK, REFERENCE, PetriTest

ARENA_GAMES = sorted((REFERENCE / "codingame-replays").glob("*.json"))


def site_replay(log):
    """A game of ours, from a seed, in the site's format."""
    rows = [line for line in log["map"] if " " not in line]
    cells = [f"{int(cell == '#')} {cell if cell in 'ABCD' else 'X'}" for row in rows for cell in row]
    roots = [f"1\n{seat + 1} {row.index(root)} {y} ROOT N 0"
             for seat, root in enumerate("XY") for y, row in enumerate(rows) if root in row]
    stocks = [line.split(": ")[1] for line in log["map"] if line.startswith("stock")]
    start = {"global": {"graphics": "\n".join([f"{len(rows[0])} {len(rows)}", *cells, *roots])},
             "frame": {"graphics": f"{stocks[0]}\n0\n{stocks[1]}\n0\n0"}}
    frames = [{"agentId": -1, "view": " 0\n" + json.dumps(start)}]
    for turn in log["turns"]:
        for seat, player in enumerate(turn["players"]):
            frames.append({"agentId": seat, "stdout": "".join(line + "\n" for line in player["lines"]),
                           "view": f" {len(frames)}\n"})
        graphics = "".join(" ".join(map(str, player["stock"])) + "\n1\n1 hello\n" for player in turn["players"])
        frames[-1]["view"] += json.dumps({"graphics": graphics + "0"})
    return {"refereeInput": f"seed={log['seed']}\n", "scores": [float(score) for score in log["result"]["scores"]],
            "agents": [{"index": 1, "codingamer": {"pseudo": "Zoë"}}, {"index": 0, "codingamer": {"pseudo": "Al"}}],
            "frames": frames}


class FromTheSite(PetriTest):
    def play(self, league, *bots):
        result = self.petri_json("match", *(bots or ("dijkstra", "wait")), "--seed=-5", f"--league={league}",
                                 "--log=ours.json", *LOOSE_CLOCK)
        return result, site_replay(json.loads((self.folder / "ours.json").read_text()))

    def save(self, replay):
        return self.write("site.json", json.dumps(replay))

    def test_every_league_is_recognised(self):
        for league in range(1, 6):
            with self.subTest(league):
                ours, replay = self.play(league)
                theirs = self.petri_json("replay", self.save(replay), "--verify")
                for field in ("seed", "league", "turns", "scores", "winner", "end"):
                    self.assertEqual(theirs[field], ours[field])
                self.assertEqual([player["name"] for player in theirs["players"]], ["Al", "Zoë"])

    def test_it_may_be_reformatted_and_lack_agents_and_seed(self):
        ours, replay = self.play(1)
        del replay["agents"], replay["refereeInput"]
        for encoding in ("utf-8-sig", "utf-16"):
            path = self.write("site.json", json.dumps(replay, indent=2).replace("\n", "\r\n").encode(encoding))
            self.assertEqual(self.petri_json("replay", path, "--verify")["scores"], ours["scores"])

    def test_it_may_be_wrapped_and_have_its_scores_in_the_last_frame_or_nowhere(self):
        ours, replay = self.play(1)
        bare = {"gameId": 1, "agents": [], "frames": replay["frames"]}
        for saved in ({"success": replay}, {"gameResult": replay, "viewer": "x"}, {"success": {"gameResult": bare}},
                      {"meta": {"id": 1, "message": "saved"}, "replay": replay}, {"format": "json", "data": replay}):
            self.assertEqual(self.petri_json("replay", self.save(saved), "--verify")["scores"], ours["scores"])
        last = bare["frames"][-1]
        last["view"] = last["view"][:-1] + ', "endScreen": [[99, 1], "logo.png", null]}'
        self.assertIn("the scores: recorded 99 1", self.petri("replay", self.save(bare), "--verify", status=1).stdout)

    def test_stderr_may_be_cut_inside_a_character(self):
        _, replay = self.play(1)
        replay["frames"][1]["stderr"] = "cut HERE"
        for half in (b"\\ud83d", b"\xf0\x9f"):
            self.write("site.json", json.dumps(replay).encode().replace(b"HERE", half))
            self.assertIn("cut \ufffd", self.petri("replay", "site.json", "--turn=1").stdout)

    def test_a_missing_answer_is_a_timeout_or_with_an_error_a_crash(self):
        _, replay = self.play(1, "wait", "wait")
        replay.update(frames=replay["frames"][:5], scores=[1.0, -1.0])
        for fields, status in [({}, "timeout"), ({"stdout": ""}, "timeout"), ({"error": {"message": "x"}}, "crash")]:
            replay["frames"][4] = {"agentId": 1, "stderr": "thinking\n", **fields}
            result = self.petri_json("replay", self.save(replay), "--verify")
            self.assertEqual((result["turns"], result["players"][1]["status"]), (2, status))
            self.assertIn("| thinking", self.petri("replay", "site.json").stdout)

    def test_the_sites_stocks_and_scores_are_verified(self):
        _, replay = self.play(1)
        self.assertIn("the scores: recorded 99 1",
                      self.petri("replay", self.save({**replay, "scores": [99, 1]}), "--verify", status=1).stdout)
        replay["frames"][1]["stdout"] = "WAIT\n"
        self.assertIn("turn 1, player 0's stock", self.petri("replay", self.save(replay), "--verify", status=1).stdout)

    def test_what_is_not_a_whole_game_of_cellularena_is_named(self):
        _, replay = self.play(1)
        other_game = {**replay, "frames": [{"agentId": -1, "view": ' 0\n{"global":{"entitymodule":{}}}'}]}
        for content, cause in [(other_game, "not of Cellularena"), ({"id": 422, "code": "UNAUTHORIZED"}, "private"),
                               ({"id": 548, "message": "Game not found"}, "refusal.*Game not found"),
                               ({"error": {"id": 548, "message": "Game not found"}}, "refusal.*Game not found"),
                               ({"1": replay, "2": replay}, "holds 2 replays"), ([replay, replay], "holds 2 replays"),
                               (replay["frames"], "save the whole"), ({"body": json.dumps(replay)}, "as a string"),
                               ({**replay, "frames": replay["frames"][:6]}, "cut short")]:
            self.assertRegex(self.petri("replay", self.save(content), status=2).stderr, f"site.json: .*{cause}")

    @unittest.skipUnless(ARENA_GAMES, "the reference material is absent")
    def test_arena_games_give_their_scores_and_the_official_input(self):
        for path in ARENA_GAMES:
            with self.subTest(path.name):
                official = json.loads(lzma.decompress((REFERENCE / f"conformance/games/{path.name}.xz").read_bytes()))
                self.assertEqual(self.petri_json("replay", path, "--verify")["scores"], official["scores"])
                for seat in (0, 1):
                    self.assertTrue(self.petri("replay", path, f"--input={seat}").stdout
                                    == "".join(turn["input"][seat] for turn in official["turns"]))
