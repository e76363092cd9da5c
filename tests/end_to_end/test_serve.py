"""`petri serve`, asked as its pages ask it. tests/browser/serve.test.js has the pages themselves."""
import contextlib
import html
import http.client
import json
import re
import shutil
import signal
import socket
import subprocess
from pathlib import Path
from urllib.parse import quote

from harness import FIXTURES, LOOSE_CLOCK, PETRI, ROOT, PetriTest, wait_until

CORRIDOR = ROOT / "maps/cellularena/corridor.txt"
JSON = {"Content-Type": "application/json"}
NEW_GAME = {"seed": "3", "league": 5, "seat": 0, "level": 4}


class ServeTest(PetriTest):
    def log(self, name, first="dijkstra", second="wait", *board):
        self.petri("match", first, second, *(board or ("--map", CORRIDOR)), "--log", name, *LOOSE_CLOCK)
        return self.folder / name

    def serve(self, *paths):
        self.server = self.start("serve", *paths, "--port=0")
        self.port = int(re.fullmatch(r"http://127\.0\.0\.1:(\d+)/\n", self.server.stdout.readline())[1])

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=300)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return response.status, response.read().decode()
        finally:
            connection.close()

    def get(self, path, status=200, headers=None):
        answer = self.request("GET", path, headers=headers)
        self.assertEqual(answer[0], status, answer[1][-500:])
        return answer[1]

    def post(self, path, status=200, headers=None, **body):
        answer = self.request("POST", path, json.dumps(body), {**JSON, **(headers or {})})
        self.assertEqual(answer[0], status, answer[1])
        return json.loads(answer[1]) if status == 200 else answer[1]

    def home(self, query=""):
        """Once every log has been read."""
        while "Reading " in (page := self.get("/" + query)).partition("<script")[0]:
            pass
        return page

    def games(self, query=""):
        """The address of each game on the home page, by its file."""
        rows = re.findall(r'href="(/game/[0-9a-f]+)".*?"file">(.*?)<', self.home(query))
        return {html.unescape(file): address for address, file in rows}

    def begin(self, **changes):
        return "/game/" + self.post("/game", **{**NEW_GAME, **changes})["id"]

    def play(self, game, turn, commands="", seat=0, level=4):
        return "/game/" + self.post(game + "/play", turn=turn, seat=seat, level=level, commands=commands)["id"]

    def saved(self, game):
        return json.loads(self.get(game + "/log"))

    def children(self):
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if (process / "stat").read_bytes().rpartition(b")")[2].split()[1] == b"%d" % self.server.pid:
                    found.append(process.name)
        return found


class Listing(ServeTest):
    def test_every_kind_of_game_is_listed_and_opens_and_a_bad_file_is_named(self):
        self.log("deep/down/game.json")
        self.petri("tournament", "dijkstra", "wait", "--pairs=1", "--league=1", "--out=results", *LOOSE_CLOCK)
        self.petri("scenario", ROOT / "maps/lobby/snowflake.json", "--log=puzzle.json")
        self.petri("league", "add", "wait")
        self.petri("league", "run", "--games=2", "--league=1", *LOOSE_CLOCK)
        self.write("bad.json", "{oops")
        self.write("chess.json", '{"format": "petri-log", "version": 1, "arena": "chess"}')
        self.serve()
        games = self.games()
        self.assertEqual({re.split("[/,]", file)[0] for file in games},
                         {"deep", "results", "puzzle.json", "petri-league"})
        for address in games.values():
            self.assertIn('<script id="film"', self.get(address))
        self.assertRegex(self.home(), r"2 files skipped.*bad\.json: line 1.*chess\.json: arena")

    def test_games_come_change_and_go_without_a_restart(self):
        self.serve()
        self.assertIn("None yet", self.home())
        path = self.log("game.json")
        wait_until(lambda: "dijkstra against wait" in self.home())
        self.log("game.json", "wait", "random")
        wait_until(lambda: "wait against random" in self.home())
        address = self.games()["game.json"]
        path.unlink()
        self.assertIn("game.json: No such file", self.get(address, 400))
        wait_until(lambda: not self.games())

    def test_many_games_come_in_pages_and_can_be_found(self):
        path = self.log("games/0.json")
        for number in range(1, 120):
            shutil.copy(path, path.with_stem(str(number)))
        self.log("games/odd.json", "random", "wait")
        self.serve("games")
        pages = [self.games(f"?page={page}") for page in (1, 2, 3)]
        self.assertEqual([len(page) for page in pages], [50, 50, 21])
        self.assertEqual(len({file for page in pages for file in page}), 121)
        self.assertEqual(list(self.games("?find=RANDOM+games")), ["games/odd.json"])

    def test_the_leagues_table_follows_its_games(self):
        self.serve()
        self.petri("league", "add", "wait", "--name=idler")
        for games in (2, 4):
            self.petri("league", "run", "--games=2", "--league=1", *LOOSE_CLOCK)
            wait_until(lambda: f"{games} games in league 1" in self.home())
        league = self.get(re.search(r'href="(/run/\w+)"', self.home())[1])
        self.assertIn("Games that idler lost", league)
        self.assertIn("idler", self.get(re.search(r'href="(/game/\w+)"', league)[1]))

    def test_a_tournament_and_a_tuning_run_have_their_reports(self):
        self.petri("tournament", "wait", "dijkstra", "--pairs=1", "--league=1", "--out=duel", *LOOSE_CLOCK)
        self.petri("tune", FIXTURES / "known_optimum.sh", FIXTURES / "parameters-v1.json", "--pairs=1",
                   "--check-pairs=0", "--out=tuned", *LOOSE_CLOCK)
        self.serve("duel", "tuned")
        duel, tuned = sorted(map(self.get, set(re.findall(r'href="(/run/\w+)"', self.home()))),
                             key=lambda page: "--set x=" in page)
        self.assertIn("--set x=", tuned)
        self.assertIn("dijkstra", self.get(re.search(r'href="(/game/\w+)"', duel)[1]))

    def review(self, name):
        address = "/review?me=" + quote(name)
        progress = self.post(address, isFirst=True)
        while not progress["isFinished"]:
            progress = self.post(address, isFirst=False)
        return progress

    def test_a_reviews_mistakes_open_on_the_board_before_them(self):
        self.log("game.json", "wait", "dijkstra")
        mistakes = self.petri_json("review", "game.json", "--me=wait")["mistakes"]
        self.serve()
        self.assertIn('href="/review?me=wait"', self.home())
        self.assertTrue(self.review("wait")["hasReport"])
        address = self.games()["game.json"] + "/seat/0"
        self.assertIn(f'href="{address}#turn={mistakes[0]["turn"] - 1}"', self.get("/review/report?me=wait"))
        self.assertIn('"balance":', self.get(address))
        self.log("game.json", "wait", "random")
        wait_until(lambda: '"balance":' not in self.get(self.games()["game.json"] + "/seat/0"), 60)
        self.assertIn("plays in none of these games", self.review("nobody")["words"])


class Playing(ServeTest):
    def test_a_level_answers_as_in_a_match_whatever_was_taken_back_or_played_between(self):
        self.log("match.json", "search --level 6", "dijkstra", "--seed=3")
        turns = json.loads((self.folder / "match.json").read_text())["turns"]
        self.serve()
        game, other = self.begin(seat=1, level=6), self.begin(seed="4")
        for number, turn in enumerate(turns):
            if number in (2, 5):
                self.play(game, number, seat=1, level=6)
                self.play(game, number + 1, seat=1, level=6)
                self.post(game + "/take-back", turn=number)
                self.assertEqual(len(self.saved(game)["turns"]), number)
            if number == 7:
                self.play(other, 0)
            self.assertEqual(self.play(game, number, ";".join(turn["players"][1]["lines"]), seat=1, level=6), game)
        saved = self.saved(game)
        self.assertEqual([turn["board"] for turn in saved["turns"]], [turn["board"] for turn in turns])
        self.assertEqual(saved["names"], ["level 6", "human"])
        self.petri("replay", self.write("saved.json", self.get(game + "/log")), "--verify")
        self.assertIn("the game is over", self.post(game + "/play", 400, turn=len(turns), seat=1, level=6))

    def test_playing_on_from_a_log_makes_a_new_game_and_leaves_the_file(self):
        before = self.log("game.json").read_text()
        self.serve()
        game = self.play(self.games()["game.json"], 2, "WAIT mine")
        turns = self.saved(game)["turns"]
        self.assertEqual(turns[:2], json.loads(before)["turns"][:2])
        self.assertEqual([turn["players"][0]["lines"] for turn in turns[2:]], [["WAIT mine"]])
        self.assertEqual((self.folder / "game.json").read_text(), before)
        self.assertIn(f'href="{game}#turn=3"', self.home())
        self.assertEqual(self.petri_json("replay", self.write("saved.json", self.get(game + "/log")))["turns"], 3)

    def test_hand_games_go_to_the_folder_that_is_named_and_a_bad_one_is_an_error(self):
        self.assertIn("--hand-games takes a folder",
                      self.petri("serve", "--hand-games", self.write("file", ""), "--port=0", status=2).stderr)
        self.serve("--hand-games=file/below")
        self.assertRegex(self.post("/game", 400, **NEW_GAME), "file/below.*--hand-games DIR")
        self.serve("--hand-games=./my/games/")
        game = self.begin()
        self.assertEqual(self.play(game, 0), game)
        [kept] = (self.folder / "my/games").iterdir()
        self.assertEqual(self.petri_json("replay", kept, "--verify")["turns"], 1)
        self.assertFalse((self.folder / "petri-games").exists())

    def test_no_log_outside_the_hand_games_folder_is_ever_written(self):
        self.serve()
        self.play(self.begin(), 0)
        [kept] = (self.folder / "petri-games").iterdir()
        before = self.write("copy.json", kept.read_text()).read_text()
        wait_until(lambda: "copy.json" in self.games())
        copy = self.games()["copy.json"]
        self.assertIn("played by hand", self.post(copy + "/take-back", 400, turn=0))
        self.assertNotEqual(self.play(copy, 1), copy)
        self.assertEqual((self.folder / "copy.json").read_text(), before)

    def test_a_move_has_the_value_that_replay_gives_it(self):
        self.log("game.json")
        expected = self.petri_json("replay", "game.json", "--turn=1", "--seat=0", "--try=WAIT")
        self.serve()
        weighed = self.post(self.games()["game.json"] + "/weigh", turn=1, seat=0, commands="WAIT")
        for move in ("best", "played", "tried"):
            self.assertAlmostEqual(weighed[move]["value"], expected[move]["value"], places=2)

    def test_a_bad_move_is_told_why(self):
        self.serve()
        plan = self.begin() + "/plan"
        [order] = self.post(plan, turn=0, seat=0, commands="GROW 2 5 5 BASIC")["orders"]
        self.assertEqual(order["problem"], "organ 2 is not yours")
        self.assertIn("'JUMP' is not a command", self.post(plan, 400, turn=0, seat=0, commands="JUMP"))
        self.assertIn("has 1 organism", self.post(plan, 400, turn=0, seat=0, commands="WAIT; WAIT"))
        self.assertIn("there is no turn 1", self.post(plan, 400, turn=1, seat=0))
        self.assertIn("'1e3' is not", self.post("/game", 400, **{**NEW_GAME, "seed": "1e3"}))


class Guards(ServeTest):
    def raw(self, text):
        """All that the server says on one connection."""
        with socket.create_connection(("127.0.0.1", self.port)) as connection:
            connection.sendall(text.replace("HOST", f"Host: 127.0.0.1:{self.port}").replace("\n", "\r\n").encode())
            answer = b""
            try:
                while part := connection.recv(65536):
                    answer += part
            except ConnectionResetError:  # as it closes with a body unread
                pass
        return answer.decode()

    def test_it_listens_on_the_loopback_address_alone(self):
        self.serve()
        rows = [line.split() for table in Path("/proc/net").glob("tcp*") for line in table.read_text().splitlines()]
        listening = [row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{self.port:04X}")]
        self.assertEqual(listening, [f"0100007F:{self.port:04X}"])

    def test_another_host_is_refused(self):
        self.serve()
        self.get("/", headers={"Host": f"localhost:{self.port}"})
        for host in (f"other.test:{self.port}", f"localhost.other.test:{self.port}", "127.0.0.1", "localhost:1", ""):
            self.assertIn("Refused", self.get("/", 403, {"Host": host}))
        self.assertIn(" 403 ", self.raw("GET / HTTP/1.0\n\n"))

    def test_another_sites_requests_are_refused_but_for_a_link_home(self):
        self.serve()
        for origin in ("http://other.test", "null", "http://127.0.0.1:1", f"https://127.0.0.1:{self.port}"):
            self.get("/", 403, {"Origin": origin})
            self.post("/game", 403, {"Origin": origin}, **NEW_GAME)
        for site in ("cross-site", "same-site"):
            self.get("/", 403, {"Sec-Fetch-Site": site, "Sec-Fetch-Dest": "image"})
            self.get("/review?me=wait", 403, {"Sec-Fetch-Site": site, "Sec-Fetch-Dest": "document"})
            self.get("/", 200, {"Sec-Fetch-Site": site, "Sec-Fetch-Dest": "document"})
        self.post("/game", 415, {"Content-Type": "text/plain"}, **NEW_GAME)
        self.assertNotIn("your games", self.home())
        self.post("/game", 200, {"Origin": f"http://127.0.0.1:{self.port}"}, **NEW_GAME)

    def test_the_body_of_a_refused_request_is_not_taken_for_another(self):
        self.serve()
        body = "x" * 5000 + "\n\n" + "GET / HTTP/1.1\nHOST\n\n" * 300
        answer = self.raw(f"POST /game HTTP/1.1\nHOST\nOrigin: null\nContent-Length: {len(body)}\n\n{body}")
        self.assertEqual(re.findall(r"HTTP/1\.1 (\d+)", answer), ["403"])
        self.assertIn("Connection: close", answer)

    def test_only_what_was_given_is_served(self):
        secret = self.log("private/secret.json", "random", "wait")
        self.log("public/game.json")
        self.petri("tournament", "dijkstra", "wait", "--pairs=1", "--league=1", "--out=public/run", *LOOSE_CLOCK)
        self.petri("league", "add", "wait", "--dir=private/league")
        self.serve()
        secret_address = self.games()["private/secret.json"]

        public = self.folder / "public"
        (public / "link.json").symlink_to(secret)
        (public / "folder").symlink_to(secret.parent)
        (public / "league").mkdir()
        (public / "league/league.db").symlink_to(secret.parent / "league/league.db")
        linked, kept = sorted(public.glob("run/*/*.json"))
        linked.unlink()
        linked.symlink_to(secret)
        self.serve("public")
        games = self.games()
        self.assertEqual(set(games), {"public/game.json", str(kept.relative_to(self.folder))})
        self.assertNotIn("The league in", self.home())
        for path in (secret_address, "/game/../private/secret.json", "/game/%2e%2e%2fprivate%2fsecret.json/log",
                     "/game/" + quote(str(secret)), "/public/game.json", "/run/../private/league"):
            self.get(path, 404)
        (public / "link.json").replace(public / "game.json")
        self.assertIn("a link is not followed", self.get(games["public/game.json"], 400))

    def test_no_request_and_no_log_can_name_a_command_or_a_budget(self):
        log = json.loads(self.log("game.json").read_text())
        command = f"touch '{self.folder}/ran'"
        self.write("game.json", json.dumps({**log, "bots": [command] * 2, "names": [command] * 2}))
        self.serve()
        game = self.games()["game.json"]
        for level in (command, "4", "4 --weights x", 0, 11, 4.5):
            self.assertIn("level", self.post(game + "/play", 400, turn=1, seat=0, level=level))
        for field in ("bot", "analyst", "evals"):
            self.assertIn(field, self.post(game + "/weigh", 400, turn=1, seat=0, **{field: command}))
        self.post(game + "/weigh", 400, turn=1, seat=0, commands="WAIT\nevals 999999999")
        self.post(game + "/weigh", turn=1, seat=0)
        self.play(game, 1)
        programs = {Path(f"/proc/{pid}/exe").resolve().name for pid in self.children()}
        self.assertEqual(programs, {"petri-bot"})
        self.assertFalse((self.folder / "ran").exists())

    def test_names_and_files_stay_text(self):
        markup = '</script><img src=x onerror="alert(1)">'
        log = json.loads(self.log("game.json").read_text())
        self.write("game.json", json.dumps({**log, "names": [markup, "wait"]}))
        shutil.copy(self.folder / "game.json", self.folder / "<img src=y>.json")
        self.write("<img src=z>.json", "<img")
        self.serve()
        pages = ["/", "/?find=" + quote(markup), "/review?me=" + quote(markup), *self.games().values()]
        self.assertEqual(len(pages), 5)
        for page in pages:
            self.assertNotIn("<img", self.get(page))
            self.assertIn("img src=x", self.get(page))

    def test_a_request_that_is_too_large_is_refused_before_it_is_read(self):
        self.serve()
        post = "POST /game HTTP/1.1\nHOST\nContent-Type: application/json\n"
        for header, status in (("Content-Length: 65537\n", 413), ("", 411), ("Content-Length: -1\n", 411),
                               ("Transfer-Encoding: chunked\n", 400), ("Content-Encoding: gzip\n", 400)):
            self.assertIn(f"HTTP/1.1 {status} ", self.raw(post + header + "\n"))
        self.get("/" + "a" * 3000, 414)
        self.assertEqual(self.request("POST", "/game", "[" * 60_000, JSON)[0], 400)
        self.get("/")

    def test_a_port_in_use_or_a_missing_path_is_an_error(self):
        self.serve()
        second = self.petri("serve", "--port", self.port, status=2)
        self.assertIn(f"port {self.port} is in use", second.stderr)
        self.assertEqual(second.stdout, "")
        self.assertIn("nowhere: No such file", self.petri("serve", "nowhere", "--port=0", status=2).stderr)

    def test_ctrl_c_ends_it_with_all_that_it_started_and_frees_its_port(self):
        self.log("game.json", "wait", "dijkstra", "--seed=3")
        self.serve()
        game = self.games()["game.json"]
        self.play(game, 1)
        self.post(game + "/weigh", turn=1, seat=0)
        self.post("/review?me=wait", isFirst=True)
        wait_until(lambda: len(self.children()) >= 3)
        children = self.children()
        self.server.send_signal(signal.SIGINT)
        self.assertEqual(self.server.wait(60), 130)
        self.assertEqual([pid for pid in children if Path("/proc", pid).exists()], [])
        with subprocess.Popen([PETRI, "serve", "-q", f"--port={self.port}"], cwd=self.folder,
                              stdout=subprocess.PIPE) as again:
            address = again.stdout.readline()
            again.terminate()
        self.assertIn(f":{self.port}/", address.decode())
