"""What the end-to-end tests share. PETRI_BUILD names the build folder to test."""
import ctypes
import json
import os
import resource
import shlex
import subprocess
import sys
import tempfile
import textwrap
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PETRI_BUILD", ROOT / "build")).resolve()
PETRI = BUILD / "bin" / "petri"
PETRI_BOT = BUILD / "bin" / "petri-bot"
FIXTURES = ROOT / "tests" / "fixtures"
REFERENCE = ROOT.parent / "shared"  # the developers' reference material, which a user's clone lacks
SANITIZED = bool(os.environ.get("PETRI_SANITIZE"))
LOOSE_CLOCK = ("--turn-ms=20000", "--first-turn-ms=20000")

BOT_PRELUDE = """\
import os, signal, sys, time
def turns():
    sys.stdin.readline()
    number = 0
    while line := sys.stdin.readline():
        for _ in range(int(line) + 2):
            sys.stdin.readline()
        sys.stdin.readline()
        number += 1
        yield number
def say(data):
    os.write(1, data if isinstance(data, bytes) else data.encode() + b"\\n")
"""


def on_a_full_disk():
    """As a preexec_fn, it lets no file grow past a few bytes."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))


def bound_by_permissions():
    """As a preexec_fn, root gives up its right to ignore them. For anyone else this does nothing."""
    pr_capbset_drop, cap_dac_override = 24, 1
    ctypes.CDLL(None).prctl(pr_capbset_drop, cap_dac_override)


def wait_until(condition, seconds=300):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)


class PetriTest(unittest.TestCase):
    """Runs petri in a folder of its own."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="petri test ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        # Bots get this very Python, and buffer their output as they do for most users.
        self.env = {**os.environ, "XDG_CACHE_HOME": str(self.folder / "cache"), "PYTHONUNBUFFERED": "",
                    "PATH": os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])}

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def petri(self, *arguments, status=0, folder="", **options):
        options = {"text": True, "cwd": self.folder / folder, "env": self.env, "timeout": 600, **options}
        run = subprocess.run([PETRI, *map(str, arguments)], capture_output=True, **options)
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def petri_json(self, *arguments, **options):
        return json.loads(self.petri(*arguments, "--json", **options).stdout)

    def start(self, *arguments):
        process = subprocess.Popen([PETRI, *map(str, arguments)], cwd=self.folder, env=self.env, text=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def mock_bot(self, body, name="mock"):
        """The command line of a bot with one organism, whose code can use turns() and say()."""
        path = self.write(f"{name}.py", BOT_PRELUDE + textwrap.dedent(body))
        return shlex.join([sys.executable, "-SE", str(path)])


class GatedTest(PetriTest):
    """Can hold a tournament in its fifth game."""

    def stored_games(self):
        rows = subprocess.run([PETRI, "report", "out", "--csv=-"], cwd=self.folder, capture_output=True).stdout
        return len(rows.splitlines()[1:])

    def gated_bot(self):
        """Waits in every game; in its fifth and later ones it first hangs until the file `go` is there."""
        return self.mock_bot("""
            with open("starts", "a") as starts:
                starts.write("x")
            while os.path.getsize("starts") > 4 and not os.path.exists("go"):
                time.sleep(0.01)
            for _ in turns(): say("WAIT")
            """)

    def start_gated(self, opponent):
        process = self.start("tournament", self.gated_bot(), opponent, "--pairs=5", "--jobs=1", "--out=out", "--json",
                             *LOOSE_CLOCK)
        wait_until(lambda: self.stored_games() == 4 and (self.folder / "starts").stat().st_size == 5)
        return process
