"""Checks a proof against OpenSpiel's rules, as docs/proofs.md says, with nothing of plyward's.

    python3 check_proof.py FILE [MOVE...]

It knows tic-tac-toe, m,n,k, Connect Four, Hex and Othello. OpenSpiel cannot set up a board of
Othello, so give the moves that lead to it.
"""

import json
import sys
from fractions import Fraction
from pathlib import Path
from typing import Any

import pyspiel


class Rules:
    """OpenSpiel's game, with the names and scores of docs/games.md."""

    def __init__(self, name: str) -> None:
        usual = {"tictactoe": "mnk:3x3x3", "gomoku": "mnk:15x15x5", "connect4": "connect4:7x6"}
        self.kind, size = {**usual, "hex": "hex:11", "othello": "othello:8"}.get(name, name).split(
            ":"
        )
        sizes = [int(number) for number in size.split("x")]
        self.width, self.cells = sizes[0], sizes[0] * sizes[len(sizes) > 1]
        games = {"mnk": "mnk(m={},n={},k={})", "connect4": "connect_four(columns={},rows={})"}
        games |= {"hex": "hex(board_size={})", "othello": "othello"}
        self.game = pyspiel.load_game(games[self.kind].format(*sizes))

    def name(self, action: int) -> str:
        if self.kind == "connect4":
            return str(action + 1)
        row, column = divmod(action, self.width)
        return "pass" if action == self.cells else f"{chr(ord('a') + column)}{row + 1}"

    def moves(self, state: Any) -> dict[str, int]:
        return {self.name(action): action for action in state.legal_actions()}

    def discs(self, state: Any) -> str:
        return "".join(cell for row in str(state).splitlines()[2:10] for cell in row.split()[1:9])

    def value(self, state: Any) -> int:
        """The first player's score in a finished game."""
        sign, plies = int(state.returns()[0]), len(state.history())
        if self.kind == "othello":
            return sign * (64 - 2 * min(map(self.discs(state).count, "xo")))
        scores = {
            "mnk": self.cells - plies + 1,
            "connect4": (self.cells + 2 - plies) // 2,
            "hex": 1,
        }
        return sign * scores[self.kind]

    def set_up(self, position: str, played: list[str]) -> Any:
        state, board = self.game.new_initial_state(), position.split()[0].replace("/", "")
        if self.kind == "connect4":
            played = list(position.replace("start", ""))
        elif self.kind != "othello":
            own = [[self.name(cell) for cell, it in enumerate(board) if it == xo] for xo in "XO"]
            played = [own[ply % 2][ply // 2] for ply in range(len(own[0]) + len(own[1]))]
        for name in played:
            state.apply_action(self.moves(state)[name])
        if self.kind == "othello" and self.discs(state) != board.lower():
            sys.exit("give the moves that lead to the proof's board")
        return state


def check(rules: Rules, nodes: list[list[Any]], strategy: dict[str, Any], root: Any) -> None:
    player, claim = ["first", "second"].index(strategy["player"]), strategy["claim"]
    sign = (1, -1)[player]
    least = 1 if claim == "win" else sign * Fraction(claim)
    # These games have no cycles, so a pair that was met before needs no second look.
    waiting, seen = [(strategy["node"], root)], set()
    while waiting:
        number, state = waiting.pop()
        fault = f"the proof does not hold after {[rules.name(it) for it in state.history()]}"
        if state.is_terminal():
            if sign * rules.value(state) < least:
                sys.exit(f"{fault}: the game ends with less than it claims")
            continue
        if (pair := (number, state.current_player(), str(state))) in seen:
            continue
        seen.add(pair)
        node, moves = nodes[number], rules.moves(state)
        links = [
            (name, to) for name, to in zip(node[::2], node[1::2], strict=False) if name in moves
        ]
        if state.current_player() == player:
            if not links:
                sys.exit(f"{fault}: it has no legal move")
            waiting.append((links[0][1], state.child(moves[links[0][0]])))
            continue
        for name, action in moves.items():
            child = state.child(action)
            after = dict(reversed(links)).get(name, node[-1] if len(node) % 2 else None)
            if after is None and not child.is_terminal():
                sys.exit(f"{fault}: it has no answer to {name}")
            waiting.append((after, child))


def main(path: str, *played: str) -> None:
    with Path(path).open(encoding="utf-8") as file:
        header, *nodes = (json.loads(line) for line in file if line.strip())
    if (header["format"], header["version"], header["nodes"]) != ("plyward proof", 1, len(nodes)):
        sys.exit("this is no whole proof of version 1")
    rules = Rules(header["game"])
    root = rules.set_up(header["position"], list(played))
    if header.get("o_first") or ["first", "second"][root.current_player()] != header["to_move"]:
        sys.exit("OpenSpiel has the other player to move")
    for strategy in header["strategies"]:
        check(rules, nodes, strategy, root)
        print(f"The {strategy['player']} player's claim holds: {strategy['claim']}")


if __name__ == "__main__":
    main(*sys.argv[1:])
