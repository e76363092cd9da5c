"""What the tests of other games share: a game of our own, in tests/fixtures/darts, and bots for it."""
import functools
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import FIXTURES, PetriTest

DARTS = FIXTURES / "darts"
COMMAND = "--referee=python3 -SE referee.py"
SCRATCH = tempfile.TemporaryDirectory(prefix="petri darts ")


@functools.cache
def classes():
    folder = shutil.copytree(DARTS / "src/main/resources", Path(SCRATCH.name) / "classes")
    subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-d", folder, *DARTS.rglob("*.java")], check=True)
    return folder


@unittest.skipUnless(shutil.which("javac"), "needs a JDK")
class DartsTest(PetriTest):
    """`sh off.sh N` always misses by N."""

    def setUp(self):
        super().setUp()
        self.env["XDG_CACHE_HOME"] = os.path.join(SCRATCH.name, "cache")
        self.write("off.sh", 'while read -r target rest; do echo "[PDATA] aim = $1" >&2\n'
                             'echo $((target < 50 ? target + $1 : target - $1))\ndone\n')
        shutil.copy(DARTS / "referee.py", self.folder)
        self.game = (f"--game={classes()}", "--league=2")
