"""Time and peak memory of the command as its input grows.

Usage: python3 benches/scaling.py target/release/plyward

Prints a Markdown table. Each figure is for the whole process, reading and printing included.
Needs GNU time.
"""

import argparse
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

BRANCHING = 10


def median_seconds(command: list[str], runs: int) -> float:
    seconds = []
    for _ in range(runs):
        started = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds)


def peak_megabytes(command: list[str], gnu_time: str) -> float:
    """Through GNU time, because a direct child's peak would include this script's memory."""
    timed = [gnu_time, "--format=%M", *command]
    ran = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(ran.stderr.split()[-1]) / 1024


def tree(depth: int, rng: random.Random) -> Iterator[str]:
    """A uniform tree with random leaves, piece by piece."""
    if depth == 1:
        yield str([rng.randrange(-1000, 1000) for _ in range(BRANCHING)]).replace(" ", "")
        return
    for child in range(BRANCHING):
        yield "," if child else "["
        yield from tree(depth - 1, rng)
    yield "]"


def graph(states: int, rng: random.Random) -> Iterator[str]:
    """A graph with cycles. A chain makes every state reachable; one in 20 can also end the game."""
    yield '{"start":"0","moves":{"end":[]'
    for state in range(states):
        moves = {str((state + 1) % states), str(rng.randrange(states))}
        if state > 0 and rng.random() < 0.05:
            moves.add("end")
        names = '","'.join(sorted(moves))
        yield f',"{state}":["{names}"]'
    yield "}}\n"


def cases(binary: str, file: Path, shrink: int) -> Iterator[tuple[str, list[str]]]:
    """Writes each job's input to `file`, and yields the job's title and arguments."""
    rng = random.Random(1)
    from_file = ["--file", str(file), "--json"]
    for count in (10 ** (5 - shrink), 10 ** (6 - shrink)):
        sample = ["random", "connect4", "--plies", "28..34", "--seed", "1", "--count", str(count)]
        with file.open("w") as out:
            subprocess.run([binary, *sample], stdout=out, check=True)
        for threads in ("1", "2"):
            title = f"{count:,} Connect Four positions, --threads {threads}"
            yield title, ["connect4", *from_file, "--threads", threads, "--memory", "64MB"]
    for depth in (6 - shrink, 7 - shrink):
        with file.open("w") as out:
            out.writelines(tree(depth, rng))
        yield f"a tree of {BRANCHING**depth:,} leaves", ["tree", *from_file]
    states = 10 ** (6 - shrink)
    with file.open("w") as out:
        out.writelines(graph(states, rng))
    yield f"a graph of {states:,} states", ["graph", *from_file]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="a release build of plyward")
    parser.add_argument("--runs", type=int, default=3, help="runs of each job")
    parser.add_argument(
        "--shrink", type=int, default=0, choices=range(5), help="divide sizes by 10 this often"
    )
    args = parser.parse_args()
    gnu_time = shutil.which("gtime") or shutil.which("time") or sys.exit("error: install GNU time")

    def report(title: str, arguments: list[str], runs: int) -> None:
        command = [args.binary, *arguments]
        seconds, peak = median_seconds(command, runs), peak_megabytes(command, gnu_time)
        print(f"| {title} | {seconds * 1000:,.1f} ms | {peak:.1f} MB |", flush=True)

    print("| job | time | peak memory |\n|---|---|---|")
    report("starting the process (`--version`)", ["--version"], 10 * args.runs)
    report("tic-tac-toe from the start", ["solve", "tictactoe"], 10 * args.runs)
    with tempfile.TemporaryDirectory() as folder:
        for title, arguments in cases(args.binary, Path(folder) / "input.txt", args.shrink):
            report(title, ["solve", *arguments], args.runs)


if __name__ == "__main__":
    main()
