"""The projects that `petri new cpp --from` writes."""
import json
import shlex

from harness import LOOSE_CLOCK, PetriTest, on_a_full_disk

MAIN = "my bot/main.cpp"


class Projects(PetriTest):
    def answers(self, bot, *arguments):
        self.petri("match", shlex.join([bot, *arguments]), "dijkstra", "--seed=3", "--log=game.json", *LOOSE_CLOCK)
        log = json.loads((self.folder / "game.json").read_text())
        self.assertEqual((log["result"]["players"][0]["status"], log["result"]["players"][0]["skipped"]), ("ok", 0))
        return [turn["players"][0]["lines"] for turn in log["turns"]]

    def check_parameters(self, *arguments):
        """Each starts where the code has it, and each makes a difference."""
        parameters = json.loads((self.folder / "my bot/parameters.json").read_text())["parameters"]
        plain = self.answers(MAIN, *arguments)
        starts = [word for one in parameters for word in ("--set", f"{one['name']}={one['start']}")]
        self.assertEqual(self.answers(MAIN, *arguments, *starts), plain)
        for one in parameters:
            self.assertNotEqual(self.answers(MAIN, *arguments, "--set", f"{one['name']}={one['max']}"), plain, one)
        tuned = self.petri_json("tune", shlex.join([MAIN, *arguments]), "my bot/parameters.json", "--pairs=1",
                                "--check-pairs=0", *LOOSE_CLOCK)
        self.assertEqual((tuned["pairs"], tuned["forfeits"]), (1, 0))

    def edit(self, file, old, new):
        text = (self.folder / file).read_text()
        self.assertEqual(text.count(old), 1)
        self.write(file, text.replace(old, new))
        return text[:text.index(old)].count("\n") + 1

    def test_the_simulators_bot_beats_dijkstra_tunes_and_carries_no_weights(self):
        self.petri("new", "cpp", "--from", "simulator", "my bot")
        pairing = self.petri_json("tournament", MAIN, "dijkstra", "--pairs=10", "--seed=1", *LOOSE_CLOCK)["pairings"][0]
        self.assertGreater(pairing["score"], 0.7)
        self.check_parameters()
        submission = self.petri("submission", MAIN).stdout
        self.assertIn("#define PETRI_AVX2", submission)
        self.assertNotIn("kPackedWeights", submission)

    def test_the_copy_of_the_search_plays_as_ours_tunes_fits_and_is_the_users_to_change(self):
        self.petri("new", "cpp", "--from", "search", "my bot")
        ours = self.answers("search", "--evals=50")
        self.assertEqual(self.answers(MAIN, "--evals=50"), ours)
        self.check_parameters("--evals=50")
        unknown = self.petri_json("match", shlex.join([MAIN, "--set", "speed=2"]), "wait", *LOOSE_CLOCK)
        self.assertIn("cannot set speed", unknown["players"][0]["problem"])

        self.petri("submission", MAIN, "-o", "paste.cpp")
        self.assertIn("#define PETRI_AVX2", (self.folder / "paste.cpp").read_text())
        self.assertEqual(self.answers("paste.cpp", "--evals=50"), ours)

        line = self.edit("my bot/bot/strategy/search.cpp", "    std::vector<Command> commands;\n",
                         "    if (input.turn == 2) *(volatile int*)8 = 1;\n    std::vector<Command> commands;\n")
        crashed = self.petri_json("match", shlex.join([MAIN, "--evals=50"]), "wait", *LOOSE_CLOCK)
        self.assertIn(f"bot/strategy/search.cpp:{line}", crashed["players"][0]["problem"])

    def test_code_that_pruning_breaks_is_refused_with_the_way_to_find_out(self):
        self.write("own.h", "int two() { return 2; }\n")
        self.write("main.cpp", '#define PETRI_PRUNE\n#include "own.h"\nint main() { return ::two(); }\n')
        self.assertRegex(self.petri("submission", "main.cpp", status=2).stderr, r"(?s)main.cpp:3.*take out #define")

    def test_nothing_is_overwritten_and_a_failure_leaves_nothing(self):
        self.write("used/notes.txt", "mine")
        (self.folder / "link").symlink_to("gone")
        for arguments, cause in ((["cpp", "--from=search", "used"], "used is there already"),
                                 (["cpp", "--from=simulator", "used/notes.txt"], "is there already"),
                                 (["cpp", "--from=simulator", "link"], "is there already"),
                                 (["cpp", "--from=simulator", "used/notes.txt/in"], "cannot write"),
                                 (["cpp", "--from=simulator"], "name a folder"),
                                 (["py", "--from=simulator", "new"], "--from writes C++"),
                                 (["cpp", "--from=other", "new"], "search,simulator")):
            self.assertIn(cause, self.petri("new", *arguments, status=2).stderr)
        self.petri("new", "cpp", "--from=simulator", "new", status=2, preexec_fn=on_a_full_disk)
        self.assertEqual([file.read_text() for file in self.folder.glob("*/*")], ["mine"])
        self.petri("new", "cpp", "--from=simulator", ".", folder="new")

    def test_the_command_to_play_it_works_for_a_name_that_begins_with_a_dash(self):
        for arguments in (["py", "--", "-my bot.py"], ["cpp", "--from=simulator", "--", "-my bot"]):
            command = shlex.split(self.petri("new", *arguments).stderr.partition("To play it: petri")[2])
            self.petri(*command, *LOOSE_CLOCK)
