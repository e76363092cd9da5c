import signal
from pathlib import Path

from harness import FIXTURES, PetriTest, wait_until

CASES = FIXTURES / "puzzles"


class Solve(PetriTest):
    def test_it_prints_two_lines_each_a_number_or_none(self):
        self.assertEqual(self.petri("solve", "blizzard", CASES / "blizzard/one-way.txt").stdout, "21\nnone\n")
        self.assertEqual(self.petri_json("solve", "blizzard", CASES / "blizzard/one-way.txt"),
                         {"arena": "blizzard", "part1": 21, "part2": None})

    def test_a_dash_is_stdin(self):
        self.assertEqual(self.petri("solve", "octopus", "-", input="1\n").stdout, "10\n9\n")

    def test_a_file_gives_the_same_answers_however_it_was_saved(self):
        text = (CASES / "immune/non-monotonic.txt").read_text()
        for encoding in ("utf-8-sig", "utf-16"):
            path = self.write("saved.txt", text.replace("\n", " \r\n").rstrip().encode(encoding))
            self.assertEqual(self.petri("solve", "immune", path).stdout, "88\n6\n")

    def test_the_constants_are_options(self):
        for name, option, answers in [("immune/non-monotonic", "--boost=26", "6\n6\n"),
                                      ("lobby/typical-1", "--days=0", "319\n319\n"),
                                      ("octopus/one-cell", "--steps=29", "3\n9\n"),
                                      ("blizzard/no-blizzards", "--trips=2", "29\n58\n")]:
            self.assertEqual(self.petri("solve", name.split("/")[0], CASES / f"{name}.txt", option).stdout, answers)

    def test_an_option_out_of_range_or_of_another_puzzle_is_refused(self):
        path = CASES / "lobby/single-tile.txt"
        for option, cause in [("--days=-1", "--days takes a whole number"), ("--trips=1", "--trips is for blizzard")]:
            self.assertIn(cause, self.petri("solve", "lobby", path, option, status=2).stderr)

    def test_an_undecided_grid_prints_no_answer(self):
        run = self.petri("solve", "octopus", CASES / "octopus/late-sync.txt", "--step-limit=1000", status=2)
        self.assertEqual(run.stdout, "")
        self.assertIn("neither synchronises nor repeats", run.stderr)
        self.assertIn("part 1 is 1762", run.stderr)

    def test_an_input_of_over_16_mb_is_refused(self):
        self.assertIn("limit", self.petri("solve", "lobby", self.write("big.txt", b"e" * (17 << 20)), status=2).stderr)

    def test_its_input_is_not_written_over(self):
        path = self.write("grid.txt", "1\n")
        self.petri("solve", "octopus", path, "--log", "grid.txt", status=2)
        self.assertEqual(path.read_text(), "1\n")

    def test_ctrl_c_stops_long_work(self):
        process = self.start("solve", "octopus", CASES / "octopus/large-1.txt", "--steps=10000000")
        # Once it has used some of the processor, its handler is in place.
        wait_until(lambda: int(Path(f"/proc/{process.pid}/stat").read_text().split()[13]) > 15)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(60), 130)
