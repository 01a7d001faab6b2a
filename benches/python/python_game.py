"""One game written in Python, solved by plyward, easyAI and OpenSpiel's alpha_beta_search.

All call the same rules and find who wins Connect Four on a small board. plyward gets the five
required methods and no hook. easyAI runs twice: plain, with its required methods and `win_score`,
and tuned, also with `unmake_move` and its transposition table. Both get a cheap `copy`.
OpenSpiel gets a state that is far cheaper to clone than a `pyspiel.State` written in Python.
"""

from __future__ import annotations

import argparse
import signal
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import NoReturn

import plyward
import pyspiel
from easyAI import Negamax, TranspositionTable
from open_spiel.python.algorithms.minimax import alpha_beta_search
from plyward import Outcome, Player

# The stones of the player who moved last, all stones, and how many there are.
Position = tuple[int, int, int]
SIGNS: dict[object, int] = {"first": 1, "draw": 0, "second": -1}


class ConnectFour:
    def __init__(self, width: int, height: int) -> None:
        self.cells, self.stride = width * height, height + 1
        centre_first = sorted(range(width), key=lambda column: abs(2 * column - width + 1))
        self.tops = [(column, 1 << column * self.stride + height - 1) for column in centre_first]
        self.steps = (1, height, height + 1, height + 2)

    def start(self) -> Position:
        return 0, 0, 0

    def to_move(self, position: Position) -> Player:
        return "second" if position[2] % 2 else "first"

    def moves(self, position: Position) -> list[int]:
        return [column for column, top in self.tops if not position[1] & top]

    def play(self, position: Position, column: int) -> Position:
        last, stones, count = position
        after = stones | stones + (1 << column * self.stride)
        return after ^ last, after, count + 1

    def outcome(self, position: Position) -> Outcome | None:
        last, _, count = position
        for step in self.steps:
            pairs = last & last >> step
            if pairs & pairs >> 2 * step:
                return "first" if count % 2 else "second"
        return "draw" if count == self.cells else None


class EasyAIGame:
    def __init__(self, rules: ConnectFour, position: Position) -> None:
        self.rules, self.history = rules, [position]

    def possible_moves(self) -> list[int]:
        return self.rules.moves(self.history[-1])

    def make_move(self, column: int) -> None:
        self.history.append(self.rules.play(self.history[-1], column))

    def copy(self) -> EasyAIGame:
        return EasyAIGame(self.rules, self.history[-1])

    def switch_player(self) -> None:
        """The position knows whose turn it is."""

    def is_over(self) -> bool:
        self.result = self.rules.outcome(self.history[-1])
        return self.result is not None

    def scoring(self) -> int:
        return 0 if self.result == "draw" else -100


class TunedEasyAIGame(EasyAIGame):
    def unmake_move(self, _column: int) -> None:
        self.history.pop()

    def ttentry(self) -> Position:
        return self.history[-1]


class OpenSpielState:
    def __init__(self, rules: ConnectFour, position: Position) -> None:
        self.rules, self.position = rules, position

    def clone(self) -> OpenSpielState:
        return OpenSpielState(self.rules, self.position)

    def current_player(self) -> int:
        return self.position[2] % 2

    def legal_actions(self) -> list[int]:
        return self.rules.moves(self.position)

    def apply_action(self, column: int) -> None:
        self.position = self.rules.play(self.position, column)

    def is_terminal(self) -> bool:
        self.result = self.rules.outcome(self.position)
        return self.result is not None

    def player_return(self, _first_player: int) -> int:
        return SIGNS[self.result]


def with_plyward(rules: ConnectFour) -> int:
    return SIGNS[plyward.solve(rules, weak=True).winner]


def with_easyai(rules: ConnectFour, tuned: bool = False) -> int:
    search = Negamax(rules.cells + 1, win_score=100, tt=TranspositionTable() if tuned else None)
    search((TunedEasyAIGame if tuned else EasyAIGame)(rules, rules.start()))
    return round(float(search.alpha) / 100)


def with_openspiel(rules: ConnectFour) -> int:
    # The search looks at the game only to see that it is of a kind that it can solve.
    game, state = pyspiel.load_game("connect_four"), OpenSpielState(rules, rules.start())
    return int(alpha_beta_search(game, state, maximum_depth=rules.cells + 1)[0])


SOLVERS: dict[str, Callable[[ConnectFour], int]] = {
    "plyward": with_plyward,
    "easyAI, tuned": partial(with_easyai, tuned=True),
    "easyAI, plain": with_easyai,
    "OpenSpiel": with_openspiel,
}


def give_up(*_: object) -> NoReturn:
    raise TimeoutError


def timed(solve: Callable[[ConnectFour], int], rules: ConnectFour, limit: int) -> tuple[int, float]:
    signal.setitimer(signal.ITIMER_PROF, limit)
    began = time.process_time()
    value = solve(rules)
    signal.setitimer(signal.ITIMER_PROF, 0)
    return value, time.process_time() - began


def compare(board: str, runs: int, limit: int) -> str:
    rules = ConnectFour(*map(int, board.split("x")))
    expected = plyward.solve(f"connect4:{board}", weak=True).value
    times: dict[str, list[float]] = {name: [] for name in SOLVERS}
    for _ in range(runs):
        for name in list(times):
            try:
                value, seconds = timed(SOLVERS[name], rules, limit)
            except TimeoutError:
                del times[name]
                continue
            assert value == expected, f"{name} gives {value} on {board}, not {expected}"
            times[name].append(seconds)
    medians = {name: statistics.median(seconds) for name, seconds in times.items()}
    cells = [f"{medians[name]:.3f} s" if name in medians else f"over {limit} s" for name in SOLVERS]
    ours = medians.pop("plyward", None)
    ratio = f"{min(medians.values()) / ours:.1f}" if ours and medians else "-"
    return f"| {board} | {' | '.join(cells)} | {ratio} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", default=["4x4", "5x4"], metavar="WxH")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--limit", type=int, default=10, help="CPU seconds for a solver")
    arguments = parser.parse_args()
    signal.signal(signal.SIGPROF, give_up)
    print(f"| board | {' | '.join(SOLVERS)} | fastest peer / plyward |\n{'|---' * 6}|")
    for board in arguments.boards:
        print(compare(board, arguments.runs, arguments.limit), flush=True)


if __name__ == "__main__":
    main()
