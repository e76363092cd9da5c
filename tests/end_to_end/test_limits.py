"""Each kind of input is refused past its stated limit, under caps on memory and time."""
import json
import resource
import shutil

from harness import FIXTURES, PetriTest

MEGABYTE = 1 << 20


def capped(megabytes):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes * MEGABYTE,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
    return cap


class Limits(PetriTest):
    def refusal(self, *arguments, megabytes=200):
        return self.petri(*arguments, status=2, preexec_fn=capped(megabytes)).stderr

    def changed_log(self, change):
        log = json.loads((FIXTURES / "match-log-v1.json").read_text())
        change(log)
        return self.write("log.json", json.dumps(log))

    def test_a_file_one_byte_too_large_is_refused_unread(self):
        shutil.copytree(FIXTURES / "tournament-v1", self.folder / "out")
        for name, megabytes, arguments in [
            ("map.txt", 1, ("match", "wait", "wait", "--map=map.txt")),
            ("bot.py", 16, ("match", "bot.py", "wait")),
            ("log.json", 64, ("replay", "log.json")),
            ("scenario.json", 1, ("scenario", "scenario.json")),
            ("input.txt", 16, ("solve", "lobby", "input.txt")),
            ("parameters.json", 1, ("tune", "wait", "parameters.json")),
            ("out/games.tsv", 1024, ("report", "out")),
            ("out/tournament.json", 4, ("report", "out")),
        ]:
            with self.subTest(name), (self.folder / name).open("wb") as file:
                file.truncate(megabytes * MEGABYTE + 1)
                self.assertIn(f"{name}: larger than the limit of {megabytes} MB",
                              self.refusal(*arguments, megabytes=50))

    def test_an_endless_stream_is_refused(self):
        self.assertIn("larger than the limit of 64 MB", self.refusal("replay", "/dev/zero", megabytes=300))

    def test_json_that_is_deep_or_all_crumbs_is_refused_before_it_is_built(self):
        for text, cause in (("[" * 60 * MEGABYTE, "nested deeper than 32"),
                            ("[" + "[]," * 20 * MEGABYTE + "0]", "more than the limit of 4000000 values")):
            self.assertIn(cause, self.refusal("replay", self.write("log.json", text)))

    def test_a_log_holds_no_more_than_a_game_can(self):
        def player(log):
            return log["turns"][0]["players"][0]

        for change, cause in [
            (lambda log: log.update(turns=log["turns"][:1] * 101), "at most 100 turns"),
            (lambda log: player(log).update(lines=["GROW 1 9 5 BASIC"] * 421), "lines: more than the limit of 420"),
            (lambda log: player(log).update(stderr="\n" * 20 * MEGABYTE), "stderr: longer than the limit of 1 MB"),
            (lambda log: log.update(map=["\n" * 20 * MEGABYTE]), "map: longer than the limit of 1 MB"),
        ]:
            with self.subTest(cause):
                self.assertIn(cause, self.refusal("replay", self.changed_log(change)))

    def test_blank_lines_cost_no_memory(self):
        shutil.copytree(FIXTURES / "tournament-v1", self.folder / "out")
        expected = self.petri_json("report", "out")
        with (self.folder / "out/games.tsv").open("a") as games:
            games.write("\n" * 20 * MEGABYTE)
        self.assertEqual(self.petri_json("report", "out", preexec_fn=capped(100)), expected)

    def test_a_lack_of_memory_is_named(self):
        log = self.write("log.json", " " * 60 * MEGABYTE)
        self.assertIn("out of memory", self.refusal("replay", log, megabytes=50))
