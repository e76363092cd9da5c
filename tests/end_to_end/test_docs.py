"""The manual stays true: its `sh` blocks run, and its links lead somewhere."""
import re
import subprocess

from harness import LOOSE_CLOCK, PETRI, ROOT, PetriTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
RUN = ("commands.md", "tournaments.md", "your-bot.md")
# A busy machine must not turn an example into a timeout.
PATIENT_PETRI = f"""petri() {{
    case $1 in match|tournament|referee) set -- "$@" {" ".join(LOOSE_CLOCK)};; esac
    "$PETRI" "$@"
}}
"""


class Docs(PetriTest):
    def test_every_example_runs(self):
        for name in ("docs", "maps", "scripts"):
            (self.folder / name).symlink_to(ROOT / name)
        for page in (page for page in PAGES if page.name in RUN):
            blocks = re.findall(r"^```sh\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
            self.assertTrue(blocks)
            run = subprocess.run(["bash", "-ex", "-c", PATIENT_PETRI + "".join(blocks)], cwd=self.folder, text=True,
                                 env={**self.env, "PETRI": str(PETRI)}, capture_output=True, stdin=subprocess.DEVNULL)
            self.assertEqual(run.returncode, 0, f"{page.name}: {run.stderr[-1000:]}")

    def test_every_link_leads_to_a_file_and_a_heading(self):
        for page in PAGES:
            for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / file if file else page
                self.assertTrue(target.exists(), f"{page.name}: {file}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
                    anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
                    self.assertIn(anchor, anchors, page.name)

    def test_every_subcommand_has_help_with_an_example(self):
        listing = self.petri("--help").stdout.partition("Subcommands:")[2].partition("\n\n")[0]
        names = re.findall(r"^  (\w+)", listing, re.MULTILINE)
        self.assertIn("match", names)
        for name in names:
            self.assertRegex(self.petri(name, "--help").stdout, rf"Example:\n  petri {name}")
            self.assertIn(f"`petri {name}`", (ROOT / "docs/commands.md").read_text())
