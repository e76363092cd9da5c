#!/usr/bin/env python3
"""Counts the forfeits of bots that use a known time a turn, on the default clock, while busy loops load the machine.

    tests/benchmarks/busy_machine.py [--loops 6] [--games 100] [BOT...]

A BOT is LANGUAGE:WAY:MS, such as java:compute:40. Every language can `compute` or `sleep`. C++ can also compute in a
new `thread` or `child` on each turn, in a lasting `worker`, or in a `relay` of three new threads, one after another.
"""
import argparse
import json
import subprocess
import tempfile
from pathlib import Path

PETRI = Path(__file__).resolve().parents[2] / "build/bin/petri"

SOURCES = {"cpp": r"""
#include <sys/wait.h>
#include <unistd.h>
#include <ctime>
#include <iostream>
#include <thread>
double used() { timespec t; clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t); return t.tv_sec * 1e3 + t.tv_nsec / 1e6; }
void compute(double ms) { for (double start = used(); used() - start < ms;) {} }
int main(int, char** argv) {
    std::string way = argv[1], line;
    int ms = std::stoi(argv[2]), asked[2], done[2];
    char byte;
    pipe(asked), pipe(done);
    if (way == "worker")
        std::thread([&] { while (read(asked[0], &byte, 1)) compute(ms), write(done[1], "x", 1); }).detach();
    for (getline(std::cin, line); getline(std::cin, line); std::cout << "WAIT" << std::endl) {
        for (int left = std::stoi(line) + 3; left > 0; --left) getline(std::cin, line);
        if (way == "compute") compute(ms);
        if (way == "sleep") usleep(1000 * ms);
        if (way == "thread") std::thread(compute, ms).join();
        for (int leg = 0; way == "relay" && leg < 3; ++leg) std::thread(compute, ms / 3.0).join();
        if (way == "worker") write(asked[1], "x", 1), read(done[0], &byte, 1);
        if (way == "child" && fork() == 0) compute(ms), _exit(0);
        if (way == "child") wait(nullptr);
    }
}
""", "py": """
import sys, time
way, seconds = sys.argv[1], int(sys.argv[2]) / 1000
input()
while line := sys.stdin.readline():
    start = time.thread_time()
    for _ in range(int(line) + 3):
        input()
    if way == "sleep":
        time.sleep(seconds)
    while way == "compute" and time.thread_time() - start < seconds:
        pass
    print("WAIT", flush=True)
""", "java": """
import java.io.*;
import java.lang.management.*;
class Player {
    public static void main(String[] words) throws Exception {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        long ms = Long.parseLong(words[1]);
        in.readLine();
        for (String line; (line = in.readLine()) != null; System.out.println("WAIT")) {
            long start = clock.getCurrentThreadCpuTime();
            for (int left = Integer.parseInt(line) + 3; left > 0; --left) in.readLine();
            if (words[0].equals("sleep")) Thread.sleep(ms);
            else while (clock.getCurrentThreadCpuTime() - start < ms * 1_000_000) {}
        }
    }
}
"""}
USUAL = [f"{language}:{way}" for way in ("compute:40", "compute:60", "sleep:60") for language in SOURCES]


def measure(bot, games, folder):
    language, way, ms = bot.split(":")
    source = Path(folder, f"timed.{language}")
    source.write_text(SOURCES[language])
    run = subprocess.run([PETRI, "tournament", f"{source} {way} {ms}", "wait", f"--pairs={games // 2}", "--json", "-q"],
                         check=True, stdout=subprocess.PIPE)
    result = json.loads(run.stdout)
    times = result["times"][0]
    print(f"{bot:<18} forfeits {result['pairings'][0]['forfeits'][0]:>3} of {result['games']}, "
          f"mean {times['mean_ms']:.1f} ms, slowest {times['max_ms']:.1f} ms, "
          f"starved in {times.get('starved_games')}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--loops", type=int, default=6)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("bots", nargs="*", default=USUAL, metavar="BOT")
    arguments = parser.parse_args()
    loops = [subprocess.Popen(["sh", "-c", "while :; do :; done"]) for _ in range(arguments.loops)]
    try:
        with tempfile.TemporaryDirectory() as scratch:
            for name in arguments.bots:
                measure(name, arguments.games, scratch)
    finally:
        for loop in loops:
            loop.kill()
