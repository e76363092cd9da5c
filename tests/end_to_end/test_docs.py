"""The manual stays true: its commands run, and its links lead somewhere.

A `sh` block must succeed, and a `console` block must print what it shows. The guides run one after another in a folder
that starts empty, as a reader follows them. Each other page runs in a folder of its own, which has the files of
Docs.furnish.
"""
import re
import shutil
import subprocess

from harness import LOOSE_CLOCK, PETRI, ROOT, PetriTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
GUIDES = [ROOT / f"docs/{name}.md" for name in ("first-bot", "is-it-better", "why-did-it-lose", "tuning")]
SEARCH_GUIDE = ROOT / "docs/search-bot.md"
COMMANDS_NOT_RUN = (
    "curl ",  # it needs the site
    "petri serve",  # it runs until it is stopped, and test_serve.py runs it
    "scripts/play.sh", "scripts/test.sh", "scripts/build.sh",  # check_clean_machine.sh runs them
    "scripts/cluster",  # test_cluster.py runs them, on hosts of its own
    "scripts/versus.sh",  # test_search.py runs it
    "npm ", "ctest ", "cmake ", "build/bin/puzzle_benchmark",  # they work on the build that is being tested
)
# A busy machine must not turn an example into a timeout, long runs are cut short, and a bot may fail a scenario.
PATIENT_PETRI = f"""petri() {{
    case $1 in match|tournament|referee|tune) set -- "$@" {" ".join(LOOSE_CLOCK)};; esac
    case $1 in wood) set -- wood {" ".join(LOOSE_CLOCK)} "${{@:2}}";; esac
    case "$1 $2" in "league run"|"league lend") set -- "$@" {" ".join(LOOSE_CLOCK)};; esac
    case $1 in tune) set -- "$@" --pairs=2 --check-pairs=1;; esac
    case "$*" in "league run --games "?00*) set -- "$@" --games=4;; esac
    case "$1 $2" in "tournament v2") set -- "$@" --pairs=2;; esac
    "$PETRI" "$@" || [[ $? == 1 && $1 == scenario && $* == *"--bot mine."* ]]
}}
petri-bot() {{ "$PETRI-bot" "$@"; }}
build/bin/petri-train() {{
    case $1 in
        run) set -- "$@" --evals=1 --games=100 --characters=100000;;
        play|round) set -- "$@" --evals=1;;
        duel) set -- "$@" --set=evals=10 --pairs=1;;
    esac
    "$PETRI-train" "$@"
}}
"""
WAITING_BOT = 'extern "C" int puts(const char*);\nint main() { for (int i = 0; i < 100; ++i) puts("WAIT"); }'


def blocks_of(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def commands_of(block):
    lines = block.replace("\\\n", "").splitlines()
    return [line for line in lines if line and not line.startswith(COMMANDS_NOT_RUN)]


def sides_of(diff):
    return ["".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] != other) for other in "+-"]


class Docs(PetriTest):
    def furnish(self, page):
        folder = self.folder / page.stem
        folder.mkdir()
        for name in ("docs", "maps", "referee", "scripts"):
            (folder / name).symlink_to(ROOT / name)
        (folder / "mine.cpp").write_text(WAITING_BOT)
        if "petri new py mine.py" not in page.read_text():
            shutil.copy(ROOT / "docs/examples/my_bot.py", folder / "mine.py")
        shutil.copytree(ROOT / "bot/evaluation", folder / "bot/evaluation")
        self.petri("match", "wait", "wait", "--league=1", "--log", folder / "game.json", *LOOSE_CLOCK)
        return folder

    def shell(self, folder, script):
        return subprocess.run(["bash", "-ec", PATIENT_PETRI + script], cwd=folder, text=True, stdin=subprocess.DEVNULL,
                              env={**self.env, "PETRI": str(PETRI)}, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    def follow(self, page, folder):
        prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text())
        self.assertEqual(re.findall(r"(?m)^    (?:\$ |petri|scripts/).*", prose), [], "put it in a sh block")
        for language, block in blocks_of(page):
            if language == "sh":
                run = self.shell(folder, "\n".join(["set -x", *commands_of(block)]))
                self.assertEqual(run.returncode, 0, f"{page.name}: {run.stdout[-1000:]}")
                if page in (*GUIDES, SEARCH_GUIDE):
                    self.assertNotIn("exited with code", run.stdout, "the guides' bot must not crash")
            elif language == "console":
                command, _, shown = block.removeprefix("$ ").partition("\n")
                printed = self.shell(folder, command).stdout
                self.assertEqual(re.sub(r"(?m)^Building .*\n", "", printed), shown)
            elif language == "python":  # its first line is in the bot already, and the rest is added after that
                code, first_line = (folder / "mine.py").read_text(), block.splitlines(keepends=True)[0]
                self.assertEqual(code.count(first_line), 1, f"{page.name}: {first_line}")
                (folder / "mine.py").write_text(code.replace(first_line, block))
            elif language == "diff":
                code, (old, new) = (folder / "mybot/main.cpp").read_text(), sides_of(block)
                self.assertEqual(code.count(old), 1, f"{page.name}: {old}")
                (folder / "mybot/main.cpp").write_text(code.replace(old, new))
            elif language == "cpp":
                (folder / "example.cpp").write_text(block)
            elif language == "json" and "petri-parameters" in block:
                (folder / "parameters.json").write_text(block)

    def test_the_guides_can_be_followed_from_an_empty_folder(self):
        folder = self.folder / "guides"
        folder.mkdir()
        for page in GUIDES:
            self.follow(page, folder)

    def test_every_other_example_runs(self):
        for page in PAGES:
            if page not in GUIDES:
                with self.subTest(page.name):
                    self.follow(page, self.furnish(page))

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
