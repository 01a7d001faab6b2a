"""Solves Connect Four with the bitbully package and no book: "moves" in, "moves score" out."""

import importlib
import sys


def main() -> None:
    core = importlib.import_module("bitbully.bitbully_core")
    solver = core.BitBullyCore()
    for line in sys.stdin:
        moves = line.strip()
        board = core.BoardCore()
        for column in moves:
            board.play(int(column) - 1)
        print(moves, solver.mtdf(board, 0))


if __name__ == "__main__":
    main()
