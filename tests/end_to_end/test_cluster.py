"""scripts/cluster.sh, through a real sshd of its own on loopback."""
import json
import shlex
import shutil
import socket
import subprocess
import unittest
from pathlib import Path

from harness import BUILD, LOOSE_CLOCK, ROOT, PetriTest, wait_until

SSHD = Path("/usr/sbin/sshd")
# Kills its worker, once, in the fifth game that it is started for.
SABOTEUR = """
import os
with open({count!r}, "a") as count:
    count.write("x")
    count.flush()
    if count.tell() == 5:
        os.kill(os.getppid(), 9)
print("WAIT\\n" * 100)
"""


@unittest.skipUnless(SSHD.exists() and all(map(shutil.which, ("ssh", "parallel", "rsync"))),
                     "needs sshd, ssh, GNU Parallel and rsync")
class Cluster(PetriTest):
    def start_sshd(self):
        """Returns an ssh command that logs in to it, with the test's folder as the home."""
        for key in ("host_key", "user_key"):
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", self.folder / key], check=True)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        (self.folder / "home").mkdir()
        login = self.write("login", f'cd "{self.folder}/home" && HOME=$PWD exec bash -c "$SSH_ORIGINAL_COMMAND"')
        server = self.write("sshd_config", f"""
            ListenAddress 127.0.0.1:{port}
            HostKey "{self.folder}/host_key"
            AuthorizedKeysFile "{self.folder}/user_key.pub"
            PidFile "{self.folder}/sshd.pid"
            ForceCommand sh '{login}'
            PasswordAuthentication no
            StrictModes no
            """)
        client = self.write("ssh_config", f"""
            HostName 127.0.0.1
            Port {port}
            IdentityFile "{self.folder}/user_key"
            UserKnownHostsFile "{self.folder}/known_hosts"
            StrictHostKeyChecking no
            BatchMode yes
            LogLevel ERROR
            KexAlgorithms curve25519-sha256
            """)
        subprocess.run(["mkdir", "-p", "/run/sshd"], capture_output=True)  # sshd wants it when it runs as root
        sshd = subprocess.Popen([SSHD, "-D", "-f", server])
        self.addCleanup(sshd.wait)
        self.addCleanup(sshd.terminate)
        wait_until((self.folder / "sshd.pid").exists)
        wrapper = self.write("bin/test-ssh", f'#!/bin/sh\nexec ssh -F {shlex.quote(str(client))} "$@"\n')
        wrapper.chmod(0o755)
        self.env["PATH"] = f"{wrapper.parent}:{self.env['PATH']}"
        return wrapper.name

    def test_a_killed_worker_is_retried_and_every_game_counts_once(self):
        ssh = self.start_sshd()
        self.write("my bot.py", SABOTEUR.format(count=str(self.folder / "count")))
        tournament = ["my bot.py", "random --seed 3", "--pairs=6", "--jobs=1", *LOOSE_CLOCK]
        run = subprocess.run([ROOT / "scripts/cluster.sh", "--hosts=left,right", "--ssh", ssh, "--out", "the results",
                              "--shards=3", "--json", "--", *tournament], cwd=self.folder, text=True,
                             env={**self.env, "PETRI_BUILD": str(BUILD)}, capture_output=True, stdin=subprocess.DEVNULL)
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertEqual((self.folder / "count").stat().st_size, 13, "only the game cut short is played twice")
        spread, local = json.loads(run.stdout), self.petri_json("tournament", *tournament)
        self.assertEqual(spread["games"], 12)
        self.assertEqual(spread["pairings"][0]["by"], local["pairings"][0]["by"])
        self.assertEqual(list(self.folder.glob("home/.parallel/tmp/*/*")), [])

    def test_self_play_is_spread_and_gives_the_games_that_it_would_here(self):
        ssh = self.start_sshd()
        weights = ROOT / "bot/evaluation/packed_weights.h"
        trainer = BUILD / "bin/petri-train"
        run = subprocess.run([ROOT / "scripts/cluster_training.sh", "--hosts=left,right", "--ssh", ssh, "--out",
                              "the run", "--games=200", "--evals=1", "--from", weights], cwd=self.folder, text=True,
                             env={**self.env, "PETRI_BUILD": str(BUILD)}, capture_output=True, stdin=subprocess.DEVNULL)
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertIn("after 200 games", run.stderr)
        self.assertEqual(len((self.folder / "the run/jobs.log").read_text().splitlines()), 3)
        subprocess.run([trainer, "play", self.folder / "here", weights, "--round=1", "--evals=1"], check=True)
        here, there = ((self.folder / name / "games/0000001.bin").read_bytes() for name in ("here", "the run"))
        self.assertTrue(here == there)
