"""An installed copy works with no source and no build folder beside it."""
import shutil
import subprocess

from harness import BUILD, LOOSE_CLOCK, PetriTest


class Install(PetriTest):
    def check_copy(self, prefix):
        def petri(*arguments):
            return subprocess.check_output([prefix / "bin/petri", *arguments], cwd=self.folder, text=True)

        maps = prefix / "share/petri/maps"
        self.assertRegex(petri("--version"), r"^petri \d+\.\d+\.\d+$")
        self.assertIn("dijkstra (player 0) wins", petri("match", "dijkstra", "wait", "--html=game.html", *LOOSE_CLOCK,
                                                        "--map", maps / "cellularena/corridor.txt"))
        self.assertIn("<html", (self.folder / "game.html").read_text())
        self.assertEqual(petri("submission"), (BUILD / "submission.cpp").read_text())
        self.assertIn("passed", petri("scenario", maps / "lobby"))
        self.assertRegex(petri("solve", "immune", maps / "immune/skirmish.txt"), r"^\d+\n\d+\n$")
        self.assertIn("make_dijkstra", petri("submission", "--strategy", "dijkstra"))
        self.write("mine.cpp", '#include "shared/game/constants.h"\nint main() { return petri::kLastTurn; }')
        self.assertIn("kLastTurn = 100", petri("submission", "mine.cpp"))
        self.assertTrue((prefix / "share/petri/source/shared/game/distances.cpp").exists())
        with subprocess.Popen([prefix / "bin/petri", "serve", maps, "--port=0"], stdout=subprocess.PIPE) as server:
            address = server.stdout.readline()
            server.terminate()
        self.assertTrue(address.startswith(b"http://127.0.0.1:"))
        self.assertIn("PETRI TOURNAMENT", (prefix / "share/man/man1/petri.1").read_text())

    def test_cmake_install(self):
        subprocess.check_output(["cmake", "--install", BUILD, "--prefix", self.folder / "prefix"])
        self.check_copy(self.folder / "prefix")

    def test_the_starter_projects_are_made_from_the_installed_files_alone(self):
        prefix = self.folder / "my tools"
        subprocess.check_output(["cmake", "--install", BUILD, "--prefix", prefix])
        # A mark in the installed model shows that the clone had no part in it.
        with open(prefix / "share/petri/source/bot/model/state.h", "a") as header:
            header.write("struct Installed {};\n")
        for project in ("simulator", "search"):
            def petri(*arguments):
                return subprocess.check_output([prefix / "bin/petri", *arguments], cwd=self.folder, env=self.env)

            petri("new", "cpp", "--from", project, f"my {project}")
            self.assertTrue((self.folder / f"my {project}/parameters.json").exists())
            self.assertIn(b"struct Installed", petri("submission", f"my {project}/main.cpp"))

    def pack(self, generator):
        subprocess.run(["cpack", "-G", generator, "--config", BUILD / "CPackConfig.cmake"], cwd=self.folder, check=True,
                       capture_output=True)

    def test_the_tarball(self):
        self.pack("TGZ")
        shutil.unpack_archive(next(self.folder.glob("petri-*.tar.gz")), self.folder / "my tools")
        self.check_copy(next(self.folder.glob("my tools/petri-*")))

    def test_the_debian_package(self):
        if not all(map(shutil.which, ("dpkg-shlibdeps", "file"))):
            self.skipTest("needs dpkg-dev and file")
        self.pack("DEB")
        package = next(self.folder.glob("petri_*.deb"))
        self.assertIn("libspdlog", subprocess.check_output(["dpkg-deb", "--field", package, "Depends"], text=True))
        subprocess.run(["dpkg-deb", "--extract", package, self.folder / "root"], check=True)
        self.check_copy(self.folder / "root/usr")
