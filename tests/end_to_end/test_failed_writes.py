"""A full disk, a read-only folder and a closed pipe each give a clear message, and damage nothing already stored."""
import os
import shutil
import subprocess

from harness import FIXTURES, LOOSE_CLOCK, PETRI, ROOT, PetriTest, bound_by_permissions, on_a_full_disk

BOT = "sh -c 'exec yes WAIT'"  # a built-in one would be copied first, which a full disk does not allow
GAME = ("--league=1", *LOOSE_CLOCK)
LOG = FIXTURES / "match-log-v1.json"
MATCH = ("match", BOT, BOT, *GAME)
TOURNAMENT = ("tournament", BOT, BOT, "--pairs=1", *GAME)
TUNE = ("tune", BOT, FIXTURES / "parameters-v1.json", "--pairs=1", "--check-pairs=0", *GAME)
REPORT = ("report", FIXTURES / "tournament-v1")
SCENARIO = ("scenario", ROOT / "maps/immune/skirmish.json")
SOLVE = ("solve", "immune", ROOT / "maps/immune/skirmish.txt")
REPLAY = ("replay", LOG, "--turn=1")
# Each is followed by the name of the file that it writes.
WRITERS = [(*command, flag) for command, flags in [
    (MATCH, ("--log", "--html")), (SCENARIO, ("--log", "--html")), (SOLVE, ("--log", "--html")),
    (TOURNAMENT, ("--html",)), (REPORT, ("--html",)), (TUNE, ("--html",)),
    (REPLAY, ("--html", "--save-map", "--save-scenario")), (("referee", "-p1", BOT, "-p2", BOT, *GAME), ("-l",)),
] for flag in flags]


class FailedWrites(PetriTest):
    def check_every_writer(self, cause, preexec_fn):
        for arguments in WRITERS:
            with self.subTest(f"{arguments[0]} {arguments[-1]}"):
                run = self.petri(*arguments, "kept/file", status=2, preexec_fn=preexec_fn)
                self.assertRegex(run.stderr, f"cannot write .*kept/file.*: {cause}")
                self.assertEqual({file.name: file.read_text() for file in self.folder.glob("kept/*")
                                  if file.is_file()}, {"file": "old"})

    def test_a_full_disk(self):
        self.write("kept/file", "old")
        self.check_every_writer("File too large", on_a_full_disk)

    def test_a_read_only_folder(self):
        self.write("kept/file", "old").parent.chmod(0o555)
        self.check_every_writer("Permission denied", bound_by_permissions)
        for command in (TOURNAMENT, TUNE):
            for folder in ("kept", "kept/new"):
                run = self.petri(*command, "--out", folder, status=2, preexec_fn=bound_by_permissions)
                self.assertRegex(run.stderr, f"{folder}.*: Permission denied")

    def test_a_read_only_file_is_not_replaced_and_a_private_one_stays_private(self):
        file = self.write("file", "old")
        file.chmod(0o444)
        run = self.petri(*REPLAY, "--save-map=file", status=2, preexec_fn=bound_by_permissions)
        self.assertIn("cannot write file: Permission denied", run.stderr)
        file.chmod(0o600)
        self.petri(*REPLAY, "--save-map=file")
        self.assertEqual((file.stat().st_mode & 0o777, file.read_text()[:9]), (0o600, "petri-map"))

    def test_a_closed_pipe_is_named_and_costs_no_page(self):
        read_end, write_end = os.pipe()
        os.close(read_end)
        self.addCleanup(os.close, write_end)
        with_pages = [(*command, "--html=page")
                      for command in (MATCH, TOURNAMENT, REPORT, (*TUNE, "-q"), SCENARIO, SOLVE, REPLAY)]
        for arguments in (*with_pages, ("map",), ("submission",), ("referee", "-p1", BOT, "-p2", BOT), ("--help",)):
            with self.subTest(arguments[0]):
                page = self.write("page", "")
                run = subprocess.run([PETRI, *arguments], cwd=self.folder, stdout=write_end, stderr=subprocess.PIPE,
                                     text=True)
                self.assertEqual(run.stderr, "petri: error: cannot write to stdout: Broken pipe\n")
                self.assertEqual(run.returncode, 2)
                self.assertEqual("<html" in page.read_text(), arguments in with_pages)

    def test_a_page_that_cannot_be_written_costs_no_result(self):
        for command, result in ((MATCH, "after 100 turns"), (TOURNAMENT, "2 games"), (TUNE, "--set x=")):
            self.assertIn(result, self.petri(*command, "--html=/dev/full", status=2).stdout)

    def test_no_command_writes_over_what_it_reads(self):
        self.write("map.txt", "X..Y")
        self.write("bot.py", "print('WAIT')")
        shutil.copy(FIXTURES / "parameters-v1.json", self.folder / "parameters.json")
        for arguments in [(*MATCH, "--map=map.txt", "--log=./map.txt"), ("match", "bot.py", BOT, "--html=bot.py"),
                          ("match", "bot.py --depth 3", BOT, "--log=bot.py"),
                          ("tournament", "python3 bot.py", BOT, "--html=bot.py"),
                          (*REPLAY, "--rerun=bot.py", "--html=bot.py"),
                          (*SCENARIO, "--bot=bot.py", "--log=bot.py"),
                          ("referee", "-p1", "bot.py", "-p2", BOT, "-l", "bot.py"),
                          ("tune", BOT, "parameters.json", "--pairs=1", "--check-pairs=0", "--html=parameters.json")]:
            self.assertIn("will not write over", self.petri(*arguments, status=2).stderr)

    def test_two_outputs_cannot_share_a_file_or_stdout_but_can_share_a_device(self):
        for arguments, cause in [((*MATCH, "--log=game", "--html=./game"), "--log and --html both name game"),
                                 ((*REPLAY, "--html=game", "--save-map=game"), "--html and --save-map both name game"),
                                 ((*MATCH, "--log=-", "--json"), "only one of --log and --json can have stdout"),
                                 ((*REPORT, "--html=-", "--json"), "only one of --html and --json can have stdout"),
                                 ((*SOLVE, "--log=-", "--html=-"), "only one of --log and --html can have stdout")]:
            self.assertIn(cause, self.petri(*arguments, status=2).stderr)
        self.petri(*SOLVE, "--log=/dev/null", "--html=/dev/null")

    def test_a_file_on_stdout_has_it_to_itself(self):
        log = self.petri(*MATCH, "--log=-").stdout
        self.assertIn("replays as recorded", self.petri("replay", "-", "--verify", input=log).stdout)
        for command in (MATCH, TOURNAMENT, REPORT, TUNE):
            self.assertRegex(self.petri(*command, "--html=-").stdout, r"(?is)\A<!doctype html>.*</html>\s*\Z")
