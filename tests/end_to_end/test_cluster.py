"""The cluster scripts, through a real sshd of their own on loopback, and on this machine."""
import json
import shlex
import shutil
import socket
import subprocess
import unittest
from pathlib import Path

from darts import classes
from harness import BUILD, FIXTURES, LOOSE_CLOCK, ROOT, PetriTest, wait_until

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

    def script(self, name, *arguments, status=0):
        run = subprocess.run([ROOT / "scripts" / name, *arguments], cwd=self.folder, text=True, capture_output=True,
                             env={**self.env, "PETRI_BUILD": str(BUILD)}, stdin=subprocess.DEVNULL)
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def hosts_used(self, out):
        jobs = (self.folder / out / "jobs.log").read_text().splitlines()[1:]
        return {job.split("\t")[1].split()[-1] for job in jobs}

    def test_a_killed_worker_is_retried_and_every_game_counts_once(self):
        ssh = self.start_sshd()
        self.write("my bot.py", SABOTEUR.format(count=str(self.folder / "count")))
        tournament = ["my bot.py", "random --seed 3", "--pairs=6", "--jobs=1", *LOOSE_CLOCK]
        run = self.script("cluster.sh", "--hosts=left,right", "--ssh", ssh, "--out", "the results", "--shards=3",
                          "--json", "--", *tournament)
        self.assertEqual((self.folder / "count").stat().st_size, 13, "only the game cut short is played twice")
        spread, local = json.loads(run.stdout), self.petri_json("tournament", *tournament)
        self.assertEqual(spread["games"], 12)
        self.assertEqual(spread["pairings"][0]["by"], local["pairings"][0]["by"])
        self.assertEqual(list(self.folder.glob("home/.parallel/tmp/*/*")), [])

    def test_a_colon_is_this_machine_and_a_run_there_resumes(self):
        self.env.pop("SHELL", None)  # as in a container or a service
        self.write("the results/kit/notes", "mine")
        for pairs in (2, 4):
            run = self.script("cluster.sh", "--hosts", ":", "--ssh=false", "--out", "the results", "--shards=2",
                              "--json", "--", "random", "wait", f"--pairs={pairs}", *LOOSE_CLOCK)
            self.assertEqual(json.loads(run.stdout)["games"], 2 * pairs)
        self.assertEqual({path.name for path in (self.folder / "the results").iterdir()},
                         {"jobs.log", "kit", "shard-1", "shard-2", "sample", "tournament.db", "tournament.lock"})

    def test_the_files_among_a_bots_words_are_sent_and_all_hosts_shards_join(self):
        ssh = self.start_sshd()
        self.write("book/end", "WAIT\n" * 100)
        opening = self.write("far away/opening", "WAIT\n")
        self.write("waiter.py", "import sys\nprint(open(sys.argv[1]).read())")
        bots = [shlex.join(["my bots/play.sh", f"--opening={opening}", "book"]), "python3 -S waiter.py book/end"]
        # The host shares this disk, so the bot refuses a path that was not made relative.
        self.write("my bots/play.sh",
                   '#!/bin/sh\ncase $1 in *=/*) exit 1 ;; esac\ncat "${1#*=}" "$2/end"\n').chmod(0o755)
        run = self.script("cluster.sh", "--hosts=left,:", "--ssh", ssh, "--out=out", "--shards=2", "--json", "--",
                          *bots, "--pairs=2", *LOOSE_CLOCK)
        report = json.loads(run.stdout)
        self.assertEqual((report["games"], report["pairings"][0]["forfeits"]), (4, [0, 0]))
        self.assertEqual(self.hosts_used("out"), {"left", "this-machine"})

    def test_a_leagues_games_are_spread_in_rounds(self):
        ssh = self.start_sshd()
        self.write("mine.py", 'print("WAIT\\n" * 100)')
        self.petri("league", "add", "mine.py", "--dir=R&D league")
        self.script("cluster.sh", "--hosts=left,:", "--ssh", ssh, "--dir=R&D league", "--games=12", "--batch=4",
                    "--", "--league=1", *LOOSE_CLOCK)
        self.assertEqual(self.petri_json("league", "show", "--dir=R&D league")["games"], 12)
        self.assertEqual(self.hosts_used("R&D league/cluster"), {"left", "this-machine"})

    def test_tuning_is_spread_in_rounds_and_ends_as_it_would_here(self):
        tune = ("tune", FIXTURES / "known_optimum.sh", FIXTURES / "parameters-v1.json", "--pairs=5", "--batch=3",
                "--check-pairs=1", *LOOSE_CLOCK)
        spread = json.loads(self.script("cluster.sh", "--hosts=:,:", "--out=out", "--json", "--", *tune).stdout)
        self.assertEqual(spread["parameters"], self.petri_json(*tune)["parameters"])
        self.assertEqual((spread["check"]["games"], spread), (2, self.petri_json("report", "out")))

    def test_the_shards_of_an_earlier_release_go_on(self):
        self.write("mine.py", "import answers\n")
        self.write("answers.py", 'print("WAIT\\n" * 100)\n')
        shutil.copytree(FIXTURES / "resumable-v3", self.folder / "out/shard-1")
        for pairs in (2, 3):
            run = self.script("cluster.sh", "--hosts=:", "--out=out", "--shards=1", "--send=answers.py", "--json", "--",
                              "dijkstra", "random --seed 2", "python3 -SE mine.py", f"--pairs={pairs}", *LOOSE_CLOCK)
            self.assertEqual(json.loads(run.stdout)["games"], 6 * pairs)

    @unittest.skipUnless(shutil.which("javac"), "needs a JDK")
    def test_another_game_is_sent_as_one_jar(self):
        game = (f"--game={classes()}", "--league=2", "--players=3")
        bots = ("sh -c 'exec yes 1'", "sh -c 'exec yes 50'")
        run = self.script("cluster.sh", "--hosts=:", "--out=out", "--shards=2", "--json", "--", *bots, *game,
                          "--pairs=2")
        self.assertEqual(json.loads(run.stdout)["games"], 6)
        self.assertIn("6 games in out", self.petri("tournament", *bots, *game, "--pairs=3", "--out=out").stderr)
        for bot in bots:
            self.petri("league", "add", bot, *game)
        refused = self.script("cluster.sh", "--hosts=:", "--games=6", status=2)
        self.assertIn("a command plays only where it is", refused.stderr)
        for name, answer in (("low.py", 1), ("high.py", 50)):
            self.petri("league", "add", self.write(name, f"print('{answer}\\n' * 3)"))
        self.assertEqual(json.loads(self.script("cluster.sh", "--hosts=:", "--games=6", "--json").stdout)["games"], 6)

    def test_the_parallel_of_moreutils_is_named(self):
        self.write("bin/parallel", "#!/bin/sh\necho 'parallel: invalid option' >&2; exit 1").chmod(0o755)
        self.env["PATH"] = f"{self.folder}/bin:{self.env['PATH']}"
        self.assertIn("is not GNU Parallel", self.script("cluster.sh", "--hosts=:", "--out=out", status=2).stderr)

    def test_self_play_is_as_deep_as_the_recipe_says_unless_evals_are_given(self):
        trainer = self.write("trainer", f'#!/bin/sh\necho "$@" >"{self.folder}/asked"\n'
                                        f'exec "{BUILD}/bin/petri-train" "$@" --evals=1\n')
        trainer.chmod(0o755)
        for out, flags, asked in (("plain", (), "--round 0"), ("given", ("--evals=7",), "--evals 7 --round 0")):
            self.script("cluster_training.sh", "--hosts=:", "--out", out, "--games=100", "--petri-train", trainer,
                        "--from", ROOT / "bot/evaluation/packed_weights.h", *flags)
            self.assertEqual((self.folder / "asked").read_text(), f"play . petri-kit/weights.h {asked}\n")

    def test_self_play_is_spread_and_gives_the_games_that_it_would_here(self):
        ssh = self.start_sshd()
        weights = ROOT / "bot/evaluation/packed_weights.h"
        run = self.script("cluster_training.sh", "--hosts=left,:", "--ssh", ssh, "--out", "the run", "--games=200",
                          "--evals=1", "--from", weights)
        self.assertIn("after 200 games", run.stderr)
        self.assertEqual(self.hosts_used("the run"), {"left", "this-machine"})
        subprocess.run([BUILD / "bin/petri-train", "play", self.folder / "here", weights, "--round=1", "--evals=1"],
                       check=True)
        here, there = ((self.folder / name / "games/0000001.bin").read_bytes() for name in ("here", "the run"))
        self.assertTrue(here == there)
