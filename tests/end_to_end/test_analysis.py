"""petri-bot --analyse, and what petri replay builds on it."""
import json
import subprocess

from harness import FIXTURES, LOOSE_CLOCK, PETRI_BOT, PetriTest

SKIRMISH = FIXTURES / "skirmish-log.json"
ANALYST = "--analyst=search --evals 60"

# The reader can kill the enemy's ROOT by growing a tentacle on 2,0.
KILL = ("4 2\n4\n0 0 ROOT 1 1 N 0 1\n1 0 TENTACLE 1 3 E 1 1\n3 0 ROOT 0 2 N 0 2\n2 1 WALL -1 0 X 0 0\n"
        "1 1 1 0\n0 0 0 0\n1\n")
# Player 1 kills the ROOT through either free cell, unless player 0 takes the same one and so wins on its stock.
PENNIES = "X.\n.Y\nstock 0: 50 0 0 0\nstock 1: 0 1 1 0\nturn 99\n"


class Protocol(PetriTest):
    def answers(self, text):
        run = subprocess.run([PETRI_BOT, "--analyse", "--evals=60"], input=text, capture_output=True, check=True,
                             encoding="latin-1")
        return [json.loads(line) for line in run.stdout.splitlines()]

    def test_a_query_gets_values_playable_candidates_and_a_line(self):
        answer, = self.answers(f"turn 30\nevals 80\nline 3\n{KILL}move WAIT\nreply WAIT\ngo\n")
        self.assertEqual((answer["turn"], answer["evaluations"]), (30, 80))
        self.assertEqual(answer["best"], ["GROW 3 2 0 TENTACLE E"])
        self.assertEqual(answer["line"], [{"mine": [{"from": [1, 0], "to": [2, 0], "type": "TENTACLE", "facing": "E"}],
                                           "theirs": []}])
        candidates = answer["organisms"][0]["candidates"]
        self.assertEqual(candidates[0]["command"], answer["best"][0])
        self.assertEqual(sum(candidate["visits"] for candidate in candidates), 79)
        self.assertEqual([move["commands"] for move in answer["moves"]], [answer["best"], ["WAIT"]])
        self.assertEqual((answer["moves"][0]["value"], answer["moves"][0]["against_reply"]), (1, 1))
        self.assertEqual(answer["replies"], [{"commands": ["WAIT"], "share": 1}])

    def test_an_answer_does_not_depend_on_earlier_queries_or_on_line_ends(self):
        game = self.petri("replay", SKIRMISH, "--input=0", "--turn=3").stdout
        first, _, again = self.answers(f"{game}go\n{KILL}go\n" + game.replace("\n", " \r\n"))
        self.assertEqual(first, again)
        self.assertEqual(first["turn"], 2)

    def test_a_bad_query_gets_an_error_and_the_next_an_answer(self):
        queries = [("", "no position"), (KILL[:40], "expected"), (f"turn 100\n{KILL}", "from 0 to 99"),
                   (f'w"h\\\xe9\n{KILL}', "unknown word 'w\"h\\?'"), (f"{KILL}move run", "not a command"),
                   (f"{KILL}move GROW 2 3 1 BASIC", "no such organ"), (f"{KILL}move GROW 1 2 0 BASIC", "cannot grow"),
                   (f"{KILL}move GROW 1 -9 99 BASIC", "cannot grow"), (f"{KILL}move SPORE 3 2 0", "cannot grow"),
                   (f"{KILL}move GROW 1 0 1 SPORER", "cannot pay"),
                   (f"{KILL}move GROW 1 0 1 BASIC; GROW 3 1 1 TENTACLE", "acted already"),
                   (KILL.replace("E 1 1", "E 3 1"), "parents of organ 3"), (KILL.replace("0 2 N", "0 3 N"), "twice"),
                   (KILL.replace("ROOT 0 2", "ROOT 1 2"), "no organs")]
        *errors, answer = self.answers("".join(f"{query}\ngo\n" for query, _ in queries) + KILL)
        self.assertEqual(len(errors), len(queries))
        for error, (_, cause) in zip(errors, queries):
            self.assertIn(cause, error["error"])
        self.assertGreater(answer["value"], 0.8)


class WhatIf(PetriTest):
    def play(self, drawing, *answers):
        bots = [self.mock_bot(f"for turn in turns(): say({answer!r})", f"p{seat}")
                for seat, answer in enumerate(answers)]
        self.petri("match", *bots, "--map", self.write("map.txt", drawing), "--log=game.json", *LOOSE_CLOCK)

    def what_if(self, commands, turn=3, seat=1, log=SKIRMISH):
        return self.petri_json("replay", log, f"--turn={turn}", f"--seat={seat}", "--try", commands, ANALYST)

    def test_a_certain_win_near_the_last_turn_is_valued_as_a_win(self):
        self.play("XxA#Yy\nstock 0: 1 0 0 0\nstock 1: 90 0 0 0\norgan 1,0 HARVESTER E\nturn 97\n", "WAIT", "WAIT")
        turns = self.petri_json("replay", "game.json", ANALYST)["analysis"]["turns"]
        self.assertEqual([turn["turn"] for turn in turns if turn["value"] > 0.5], [97, 98, 99])
        self.assertRegex(turns[-1]["best"][0][0], "^GROW 3 2 0 ")

    def test_the_advice_can_be_pasted_back_and_has_the_same_value(self):
        first = self.what_if("WAIT")
        self.assertEqual((first["tried"]["value"], first["tried"]["commands"]),
                         (first["played"]["value"], ["WAIT", "WAIT"]))
        self.assertEqual(first["played"]["verdict"], "mistake")
        self.assertEqual(first["best"]["line"][0][1], first["best"]["commands"])
        again = self.what_if("; ".join(first["best"]["commands"]))
        self.assertEqual(again["tried"], first["best"])

    def test_a_command_that_would_be_skipped_is_told_so_with_the_reason(self):
        text = self.petri("replay", SKIRMISH, "--turn=3", "--seat=0", "--try=GROW 11 4 4 BASIC", ANALYST).stdout
        self.assertIn("  GROW 11 4 4 BASIC is skipped: (4, 4) is a wall\n", text)
        self.assertIn("With the best move, the analyst expects:\n  turn 4    P0 ", text)
        self.assertEqual(self.what_if("GROW 11 4 4 BASIC", seat=0)["tried"]["skipped"],
                         [{"command": "GROW 11 4 4 BASIC", "reason": "(4, 4) is a wall"}])

    def test_losing_a_guessing_game_is_a_wrong_guess_and_not_guessing_is_a_mistake(self):
        for own, enemy in (("1 0", "0 1 TENTACLE N"), ("0 1", "1 0 TENTACLE W")):
            self.play(PENNIES, f"GROW 1 {own} BASIC", f"GROW 2 {enemy}")
            found = self.petri_json("replay", "game.json", "--turn=99", "--seat=0", "--try=WAIT")
            self.assertEqual((found["played"]["verdict"], found["played"]["against_reply"]), ("wrong-guess", -1))
            self.assertEqual(found["tried"]["verdict"], "mistake")

    def test_what_cannot_be_tried_is_refused_with_its_cause(self):
        for arguments, cause in ((("--try=WAIT", "--turn=3"), "needs --turn and --seat"),
                                 (("--try=WAIT", "--turn=5", "--seat=0"), "over after turn 5"),
                                 (("--try", "", "--turn=3", "--seat=0"), "needs a command"),
                                 (("--try=GROW", "--turn=3", "--seat=0"), "not a command"),
                                 (("--try=WAIT", "--turn=3", "--seat=0", "--analyst=wait"), "cannot value")):
            self.assertIn(cause, self.petri("replay", SKIRMISH, *arguments, status=2).stderr)

    def test_a_board_too_crowded_to_weigh_its_moves_is_still_analysed(self):
        self.write("map.txt", "X.#X.#X.#Y\n" * 7 + "stock 0: 99 0 0 0\nstock 1: 200 0 0 0\nturn 99\n")
        self.petri("match", "random", "wait", "--map=map.txt", "--log=game.json", *LOOSE_CLOCK)
        turns = self.petri_json("replay", "game.json", ANALYST)["analysis"]["turns"]
        self.assertEqual(len(turns[1]["best"][0]), 21)
        refusal = self.petri("replay", "game.json", "--turn=99", "--seat=0", "--try=WAIT", ANALYST, status=2)
        self.assertIn("too many organisms", refusal.stderr)
