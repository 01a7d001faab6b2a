"""How each program of the comparison is started, and how its answers are read."""

import json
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
class Zebra:
    """`scrzebra`, which looks for its weights, `coeffs2.bin`, in the folder that it runs in."""

    binary: Path

    def solve(self, positions: Sequence[str], scratch: Path) -> tuple[float, list[int]]:
        results = scratch / "zebra"
        # One thread, no book, no display, and 2^22 entries of 16 bytes.
        command = [str(self.binary), "-n", "1", "-b", "0", "-e", "0", "-h", "22"]
        command += ["-script", str(scratch / "in"), str(results)]
        seconds, _ = timed(command, positions, scratch, self.binary.parent)
        discs = [line.split() for line in results.read_text().splitlines() if line.strip()]
        leads = [int(black) - int(white) for black, _, white, *_ in discs]
        signs = [1 if position.endswith("X") else -1 for position in positions]
        return seconds, [sign * lead for sign, lead in zip(signs, leads, strict=True)]
