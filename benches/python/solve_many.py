"""`plyward.solve_many` against `plyward solve --file --json`, on the same random positions."""

import argparse
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import plyward


def compare(command: str, count: int, plies: str, runs: int, folder: Path) -> str:
    source, output = folder / "positions.txt", folder / "answers.jsonl"
    generate = [command, "random", "connect4", f"--count={count}", f"--plies={plies}", "--seed=1"]
    source.write_bytes(subprocess.check_output(generate))
    theirs, ours = [], []
    for _ in range(runs):
        began = time.perf_counter()
        with output.open("wb") as file:
            solve = [command, "solve", "connect4", "--file", str(source), "--json"]
            subprocess.run(solve, stdout=file, check=True)
        theirs.append(time.perf_counter() - began)

        began = time.perf_counter()
        answers = plyward.solve_many("connect4", source.read_text().split())
        ours.append(time.perf_counter() - began)
        assert len(answers) == count
        del answers
    python, rust = statistics.median(ours), statistics.median(theirs)
    return f"| {count:,} of {plies} plies | {rust:.2f} s | {python:.2f} s | {python / rust:.2f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="the path of a release build of plyward")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of positions")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    print("| Connect Four positions | command | solve_many | ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for count, plies in ((200_000, "28..34"), (1_000, "14..20")):
            scaled = max(1, int(count * arguments.scale))
            print(compare(arguments.command, scaled, plies, arguments.runs, Path(folder)))


if __name__ == "__main__":
    main()
