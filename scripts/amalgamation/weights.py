"""Rounds the bot's weights more coarsely when its code has grown into their room. See docs/training.md."""
import fcntl
import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

PACKED = re.compile(r'(?<=u")[\u3400-\ud7a3]+(?=")')
EXPERIENCE = re.compile(r"^// (?:network|games|core-seconds) \w+", re.MULTILINE)
FEWEST_CHARACTERS = 5_000
CHARACTERS_PER_SIZE = 250  # so that a small edit seldom needs another rounding


def finest_weights(root: Path) -> Path:
    """The full weights, unless the shipped ones were rounded from others."""
    shipped, full = (root / "bot/evaluation" / name for name in ("packed_weights.h", "full_weights.txt"))
    labels = [EXPERIENCE.findall(path.read_text(encoding="utf-8")) for path in (shipped, full) if path.exists()]
    return full if len(labels) == 2 and labels[0] == labels[1] else shipped


def trainer(root: Path, build: Path) -> Path:
    """The build's own, if it has one. The build may be what is calling us, so otherwise it gets a folder of its own."""
    if (build / "bin/petri-train").exists():
        return build / "bin/petri-train"
    folder = build / "rounding"
    subprocess.run(["cmake", "-S", root, "-B", folder, "-DPETRI_TESTS=OFF", "--log-level=WARNING"],
                   stdout=subprocess.DEVNULL, check=True)
    subprocess.run(["cmake", "--build", folder, "--target", "petri-train", "--parallel", str(os.cpu_count() or 1)],
                   stdout=sys.stderr, check=True)
    return folder / "bin/petri-train"


def rounded_to_fit(characters: int, root: Path, build: Path) -> str:
    """The weights' characters, at most so many. Throws CalledProcessError if they cannot be made."""
    source = finest_weights(root)
    size = characters - characters % CHARACTERS_PER_SIZE
    kept = build / "rounding" / f"{hashlib.sha1(source.read_bytes()).hexdigest()[:12]}-{size}.h"
    kept.parent.mkdir(parents=True, exist_ok=True)
    with open(kept.parent / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # a build makes two submissions at once
        if not kept.exists():
            subprocess.run([trainer(root, build), "round", source, kept, f"--characters={size}"], check=True)
    return str(PACKED.findall(kept.read_text(encoding="utf-8"))[0])
