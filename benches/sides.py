"""How each program of the comparison is started, and how its answers are read."""

import json
import re
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol


class BenchmarkError(Exception):
    """A program failed or gave a wrong answer, or an argument is missing."""


class Side(Protocol):
    def solve(self, positions: Sequence[str], scratch: Path) -> tuple[float, list[int]]:
        """The seconds that one process takes, and the mover's score in each position."""


def timed(
    command: Sequence[str], positions: Sequence[str], scratch: Path, folder: Path | None = None
) -> tuple[float, list[str]]:
    """Runs a command with the positions in `scratch/in` and on its standard input."""
    source, sink = scratch / "in", scratch / "out"
    source.write_text("".join(f"{position}\n" for position in positions))
    with source.open() as stdin, sink.open("w") as stdout:
        started = time.perf_counter()
        done = subprocess.run(
            command, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, cwd=folder, check=False
        )
        seconds = time.perf_counter() - started
    if done.returncode != 0:
        cause = done.stderr.decode(errors="replace").strip()
        raise BenchmarkError(f"{' '.join(command)} exited with {done.returncode}: {cause}")
    return seconds, sink.read_text().splitlines()


@dataclass(frozen=True)
class Plyward:
    binary: Path
    game: str
    threads: int

    def solve(self, positions: Sequence[str], scratch: Path) -> tuple[float, list[int]]:
        command = [str(self.binary), "solve", self.game, "--file", str(scratch / "in")]
        command += ["--value-only", "--threads", str(self.threads), "--memory", "64MB", "--json"]
        seconds, lines = timed(command, [position or "start" for position in positions], scratch)
        reports = [json.loads(line) for line in lines]
        return seconds, [report["score"] for report in reports if report["exact"]]


@dataclass(frozen=True)
class LineSolver:
    """Reads "moves" and prints "moves score", as Pascal Pons's solver does."""

    command: tuple[str, ...]

    def solve(self, positions: Sequence[str], scratch: Path) -> tuple[float, list[int]]:
        seconds, lines = timed(self.command, positions, scratch)
        return seconds, [int(line.split()[-1]) for line in lines]


@dataclass(frozen=True)
class Edax:
    """Edax, which looks for its weights, `data/eval.dat`, in the folder that it runs in."""

    binary: Path
    threads: int

    def solve(self, positions: Sequence[str], scratch: Path) -> tuple[float, list[int]]:
        # 2^21 entries of 24 bytes, and its two smaller tables, come to 64 MB at most.
        command = [str(self.binary), "-n", str(self.threads), "-h", "21", "-l", "60"]
        command += ["-book-usage", "off", "-solve", str(scratch / "in")]
        seconds, lines = timed(command, [f"{it};" for it in positions], scratch, self.binary.parent)
        rows = (re.match(r" *\d+\| *\d+ +([+-]\d+) ", line) for line in lines)
        return seconds, [int(row[1]) for row in rows if row]


@dataclass(frozen=True)
class OneByOne:
    """Gives each position a process of its own, so that all threads work on that one."""

    side: Side

    def solve(self, positions: Sequence[str], scratch: Path) -> tuple[float, list[int]]:
        runs = [self.side.solve([position], scratch) for position in positions]
        return sum(run[0] for run in runs), [score for _, scores in runs for score in scores]
