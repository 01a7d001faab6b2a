"""Measures proofs, checkpoints and the book, on one thread: `proofs.py BINARY DATA WORK...`.

A WORK is a name of `WORKS`, `slices`, `book` or `openings`. `L2_R2:100` takes 100 positions.
DATA has the test sets in `connect4/`, `othello/` and `gomoku/`.
"""

from __future__ import annotations

import csv
import itertools
import json
import random
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import scaling

# A game, a file of positions if not the start, and flags.
WORKS = {
    "L2_R1": ("connect4", "connect4/Test_L2_R1", []),
    "L2_R2": ("connect4", "connect4/Test_L2_R2", []),
    "L2_R2-weak": ("connect4", "connect4/Test_L2_R2", ["--weak"]),
    "FFO": ("othello", "othello/fforum-1-19.obf", []),
    "fours": ("gomoku", "gomoku/wins-by-fours.tsv", ["--weak"]),
    "kalah": ("kalah:6x2", "", []),
    "mnk": ("mnk:5x5x3", "", []),
    "hex": ("hex:5", "", []),
    "cycles": ("graph", "", []),
}
SLICED = [("connect4", "44"), ("connect4:6x6", "start"), ("kalah:6x4", "start")]
BOOK_PLIES = 6
GRAPH_STATES = 100_000


def ask(binary: str, *arguments: str, text: str = "") -> list[Any]:
    command = [binary, *arguments, "--json"]
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


def positions_in(file: Path) -> list[str]:
    lines = file.read_text().splitlines()
    if file.suffix == ".tsv":
        return [line.split("\t")[0] for line in lines[1:]]
    return [line.split(";" if file.suffix == ".obf" else " ")[0] for line in lines if line]


def start_of(game: str) -> str:
    return "".join(scaling.graph(GRAPH_STATES, random.Random(1))) if game == "graph" else "start"


def proofs(binary: str, data: Path, work: str) -> bool:
    """Each proof must hold, and establish the value that the search reports."""
    name, _, count = work.partition(":")
    game, file, flags = WORKS[name]
    positions = positions_in(data / file) if file else [start_of(game)]
    positions = positions[: int(count) if count else None]
    sizes, making, checking, agree = [], 0.0, 0.0, 0
    with tempfile.TemporaryDirectory() as folder:
        proof = Path(folder, "work.proof")
        for position in positions:
            job = [game, "--file", "-", *flags, "--threads", "1"]
            [solved] = ask(binary, "solve", *job, "--value-only", text=position)
            [made] = ask(binary, "prove", *job, "--output", str(proof), text=position)
            [checked] = ask(binary, "verify", str(proof))
            claim = "winner" if flags else "bounds"
            agree += checked["valid"] and checked[claim] == solved[claim]
            sizes.append(proof.stat().st_size)
            making, checking = making + made["seconds"], checking + checked["seconds"]
            proof.unlink()
    print(f"{work}: {sum(sizes):,} bytes, at most {max(sizes):,} each", end=", ")
    print(f"made in {making:.2f} s, checked in {checking:.2f} s")
    print(f"{agree} of {len(positions)} agree", flush=True)
    return agree == len(positions)


def slices(binary: str) -> bool:
    """Each slice but the last has a fifth of the nodes of an unbroken run."""
    is_right = True
    for game, position in SLICED:
        job = ["solve", game, position, "--value-only", "--threads", "1"]
        [whole] = ask(binary, *job)
        with tempfile.TemporaryDirectory() as folder:
            job += ["--checkpoint", f"{folder}/work.book"]
            parts = [ask(binary, *job, "--nodes", str(whole["nodes"] // 5))[0] for _ in range(4)]
            parts += ask(binary, *job)
        ratio = sum(part["nodes"] for part in parts) / whole["nodes"]
        print(f"{game} {position}: {whole['nodes']:,} nodes, in five slices {ratio:.2f} times that")
        is_right &= parts[-1]["value"] == whole["value"]
    return is_right


def book(binary: str, data: Path) -> bool:
    """Counts the first player's wins, draws and losses at each ply, with hardly any search."""
    table = list(csv.reader((data / "connect4/wdl-by-ply-7x6.csv").read_text().splitlines()))[1:]
    agree = 0
    for ply in range(BOOK_PLIES + 1):
        boards = {
            frozenset((it, moves[:nth].count(it), nth % 2) for nth, it in enumerate(moves)): moves
            for moves in map("".join, itertools.product("1234567", repeat=ply))
        }
        job = ["solve", "connect4", "--file", "-", "--book", "own", "--value-only", "--nodes=100"]
        answers = ask(binary, *job, text="\n".join(moves or "start" for moves in boards.values()))
        signs = Counter((it["value"] > 0) - (it["value"] < 0) for it in answers if it["exact"])
        found = [signs[1], signs[0], signs[-1]]
        print(f"ply {ply}: won, drawn and lost {found}")
        agree += found == [int(count) for count in table[ply][1:4]]
    print(f"{agree} of {BOOK_PLIES + 1} agree")
    return agree == BOOK_PLIES + 1


def openings(binary: str) -> bool:
    """Every move of random openings just past the book, with the page's memory and two threads."""
    plies = f"--plies={BOOK_PLIES}..{BOOK_PLIES + 2}"
    draw = [binary, "random", "connect4", plies, "--count=150", "--seed=1"]
    seconds, proven = {}, True
    for moves in subprocess.check_output(draw, text=True).split():
        job = ["analyze", "connect4", moves, "--book", "own", "--threads=2", "--memory=256MB"]
        [answer] = ask(binary, *job)
        seconds[moves] = answer["seconds"]
        proven &= all(move["exact"] for move in answer["moves"])
    worst = max(seconds, key=seconds.__getitem__)
    median = statistics.median(seconds.values())
    print(
        f"{len(seconds)} openings: median {median:.2f} s, at most {seconds[worst]:.2f} s ({worst})"
    )
    return proven


def main(binary: str, data: str, *works: str) -> bool:
    others = {
        "slices": lambda: slices(binary),
        "book": lambda: book(binary, Path(data)),
        "openings": lambda: openings(binary),
    }
    results = [others[it]() if it in others else proofs(binary, Path(data), it) for it in works]
    return all(results)


if __name__ == "__main__":
    sys.exit(0 if main(*sys.argv[1:]) else "a result is not the expected one")
