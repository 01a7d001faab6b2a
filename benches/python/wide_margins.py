"""Games with wide margins, and small boards of ours, against the obvious program.

    python3 benches/python/wide_margins.py nodes    # our nodes over those of memoised alpha-beta
    python3 benches/python/wide_margins.py seconds  # Luogu P4363, against memoised minimax

A node is an unfinished position whose moves are tried. Every value is checked, unless the plain
program gives up.
"""

from __future__ import annotations

import argparse
import math
import random
import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

import plyward
from plyward import Player

PLAYERS: tuple[Player, Player] = ("first", "second")
# We give up at the first count. The plain program is slow in Python, so it gives up once it is past
# both the second and a third of our nodes.
MOST_NODES = 900_000
ENOUGH_NODES = 40_000
# The state, the first player's lead, and the number of moves so far.
Position = tuple[tuple[int, ...], int, int]


class Banking:
    """A game in which each move scores at once, and whose state is a few numbers below 256."""

    can_repeat, max_margin, key_bits = False, 10_000_000, 80

    def to_move(self, position: Position) -> Player:
        return PLAYERS[position[2] % 2]

    def banked(self, position: Position) -> int:
        return -position[1] if position[2] % 2 else position[1]

    def key(self, position: Position) -> int:
        return int.from_bytes(bytes(position[0]), "little")


class Staircase(Banking):
    """Luogu P4363: fill a board from its top left corner. Each cell has a price for each player."""

    def __init__(self, side: int, seed: int) -> None:
        draw = random.Random(seed).randint
        self.side = side
        self.gains = [
            [[sign * draw(0, 100_000) for _ in range(side)] for _ in range(side)]
            for sign in (1, -1)
        ]

    def start(self) -> Position:
        return (0,) * self.side, 0, 0

    def moves(self, position: Position) -> list[int]:
        rows = position[0]
        return [y for y, x in enumerate(rows) if x < (rows[y - 1] if y else self.side)]

    def play(self, position: Position, y: int) -> Position:
        rows, lead, plies = position
        gain = self.gains[plies % 2][y][rows[y]]
        return (*rows[:y], rows[y] + 1, *rows[y + 1 :]), lead + gain, plies + 1

    def outcome(self, position: Position) -> int | None:
        return position[1] if position[2] == self.side**2 else None


class Coins(Banking):
    """Take a coin from either end of a row."""

    def __init__(self, count: int, seed: int) -> None:
        self.coins = random.Random(seed).choices(range(10_000), k=count)

    def start(self) -> Position:
        return (0, len(self.coins)), 0, 0

    def moves(self, position: Position) -> list[str]:
        return ["left", "right"]

    def play(self, position: Position, end: str) -> Position:
        (low, high), lead, plies = position
        rest, coin = ((low + 1, high), low) if end == "left" else ((low, high - 1), high - 1)
        return rest, lead + self.coins[coin] * (-1) ** plies, plies + 1

    def outcome(self, position: Position) -> int | None:
        return position[1] if position[2] == len(self.coins) else None


class Plain:
    """The five required methods of a game, and no hook."""

    def __init__(self, game: Any) -> None:
        for name in ("start", "to_move", "moves", "play", "outcome"):
            setattr(self, name, getattr(game, name))


class BuiltIn:
    """One of our games, through its rules alone."""

    def __init__(self, name: str, position: str | None) -> None:
        self.name, self.root = name, plyward.Position(name, position)

    def start(self) -> plyward.Position:
        return self.root

    def to_move(self, position: plyward.Position) -> object:
        return position.to_move

    def moves(self, position: plyward.Position) -> object:
        return position.moves

    def play(self, position: plyward.Position, move: str) -> plyward.Position:
        return position.play(move)

    def outcome(self, position: plyward.Position) -> float | None:
        return None if position.winner is None else plyward.solve(self.name, position).value


def alpha_beta(game: Any, most_nodes: int) -> tuple[float, int]:
    """The first player's value by alpha-beta with a dictionary of bounds, and the nodes."""
    known: dict[object, tuple[float, float]] = {}
    nodes, banks = 0, hasattr(game, "banked")

    def value(position: Any, alpha: float, beta: float) -> float:
        nonlocal nodes
        if (outcome := game.outcome(position)) is not None:
            return float(outcome)
        key, lead = (position[0], position[1]) if banks else (position, 0)
        low, high = (bound + lead for bound in known.get(key, (-math.inf, math.inf)))
        if low >= beta or high <= alpha or low == high:
            return float(low if low >= beta else high)
        nodes += 1
        if nodes > most_nodes:
            raise OverflowError
        alpha, beta = max(alpha, low), min(beta, high)
        is_max = game.to_move(position) == "first"
        best = -math.inf if is_max else math.inf
        for move in game.moves(position):
            child = game.play(position, move)
            if is_max:
                best = max(best, value(child, max(alpha, best), beta))
            else:
                best = min(best, value(child, alpha, min(beta, best)))
            if best >= beta if is_max else best <= alpha:
                break
        known[key] = (best if best > alpha else low) - lead, (best if best < beta else high) - lead
        return best

    return value(game.start(), -math.inf, math.inf), nodes


def minimax(game: Any) -> int:
    """The first player's value, with what each state still has to give kept in a dictionary."""
    known: dict[object, int] = {}

    def value(position: Position) -> int:
        if (outcome := game.outcome(position)) is not None:
            return int(outcome)
        if (key := position[0]) not in known:
            best = max if game.to_move(position) == "first" else min
            children = (game.play(position, move) for move in game.moves(position))
            known[key] = best(map(value, children)) - position[1]
        return known[key] + position[1]

    return value(game.start())


def cases() -> Iterator[tuple[str, Any, str | None]]:
    sizes = {
        "mnk": "3x3x3 4x3x3 3x3x2 9x1x3 5x2x3",
        "connect4": "4x4 4x3 5x3 3x5",
        "kalah": "2x2 2x6 3x2 3x3 3x5 4x1 4x2 5x1 6x1",
        "othello": "4",
        "hex": "2 3",
    }
    for family, listed in sizes.items():
        yield from ((f"{family}:{size}", f"{family}:{size}", None) for size in listed.split())
    late = {
        "connect4": 28, "connect4:9x5": 32, "othello": 50, "othello:6": 21, "hex:5": 13,
        "mnk:5x5x4": 14, "kalah": 30, "kalah:12x1": 26, "kalah:17x1,no-empty-capture": 50,
    }  # fmt: skip
    for name, plies in late.items():
        for nth, position in enumerate(plyward.random(name, 3, plies=plies, seed=1), 1):
            yield f"{name} after {plies} plies, {nth}", name, str(position)
    sparse = "0,0,0,0,1,0,0,0,1,0,0,1,0,0,0,2,0,29/0,0,0,0,0,1,0,0,0,0,0,0,1,1,0,1,0,30 first"
    yield "kalah:17x2 with 9 seeds left", "kalah:17x2,no-empty-capture", sparse
    for seed in (1, 2):
        for side in (3, 4, 5, 6, 8):
            yield f"P4363 {side}x{side}, seed {seed}", Staircase(side, seed), None
        for side in (3, 4, 5):
            yield (
                f"P4363 {side}x{side} with no hook, seed {seed}",
                Plain(Staircase(side, seed)),
                None,
            )
        for count in (10, 40, 150):
            yield f"{count} coins, seed {seed}", Coins(count, seed), None
        yield f"18 coins with no hook, seed {seed}", Plain(Coins(18, seed)), None


def solve(game: Any, position: str | None = None, nodes: int | None = None) -> plyward.Answer:
    return plyward.Solver(game, threads=1).solve(position, value_only=True, nodes=nodes)


def compare_nodes() -> None:
    ratios = []
    for title, game, position in cases():
        answer = solve(game, position, MOST_NODES)
        most_nodes = max(ENOUGH_NODES, answer.nodes // 3)
        try:
            plain = BuiltIn(game, position) if isinstance(game, str) else game
            value, nodes = alpha_beta(plain, most_nodes)
        except OverflowError:
            ours = f"{answer.nodes:,}" if answer.exact else f"over {answer.nodes:,}"
            print(f"{title}: {ours} against over {most_nodes:,}", flush=True)
            continue
        if not answer.exact:
            raise SystemExit(f"error: {title} takes over {MOST_NODES:,} nodes against {nodes:,}")
        if answer.value != value:
            raise SystemExit(f"error: {title} is worth {value}, not {answer.value}")
        ratios.append(answer.nodes / nodes)
        print(f"{title}: {answer.nodes:,} against {nodes:,}, {ratios[-1]:.2f} times", flush=True)
    middle = statistics.median(ratios)
    print(f"{len(ratios)} cases: the median is {middle:.2f} times, and the worst {max(ratios):.2f}")


def compare_seconds() -> None:
    game = Staircase(10, 1)
    sides: dict[str, Callable[[], object]] = {
        "plyward": lambda: solve(game).value,
        "minimax": lambda: minimax(game),
    }
    seconds: dict[str, list[float]] = {name: [] for name in sides}
    values = set()
    for name, run in [*sides.items()] * 3:
        started = time.process_time()
        values.add(run())
        seconds[name].append(time.process_time() - started)
    if len(values) != 1:
        raise SystemExit(f"error: the values differ: {values}")
    for name, times in seconds.items():
        print(f"{name}: {statistics.median(times):.2f} s")


if __name__ == "__main__":
    jobs = {"nodes": compare_nodes, "seconds": compare_seconds}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("job", choices=jobs)
    jobs[parser.parse_args().job]()
