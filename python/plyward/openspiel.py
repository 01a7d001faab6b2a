"""OpenSpiel's games as plyward games. It needs `pip install "plyward[openspiel]"`.

>>> import plyward
>>> plyward.solve(OpenSpielGame("nim(pile_sizes=1;2;4)")).winner
'first'
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

import pyspiel

from ._protocol import Player

__all__ = ["OpenSpielGame", "OpenSpielPosition"]

_PLAYERS: tuple[Player, Player] = ("first", "second")


class OpenSpielPosition:
    """An OpenSpiel `state` that can be hashed. Do not change the state."""

    __slots__ = ("_identity", "_to_move", "state")

    def __init__(self, state: Any, to_move: Player, transpositions: bool) -> None:
        self.state = state
        self._to_move = to_move
        self._identity: Hashable = (
            to_move,
            str(state) if transpositions else tuple(state.history()),
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OpenSpielPosition) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __str__(self) -> str:
        return str(self.state)

    def __repr__(self) -> str:
        return f"<state after actions {self.state.history()}>"


class OpenSpielGame:
    """A two-player, zero-sum, deterministic game of perfect information, by name or as loaded.

    Player 0 is the first player, a value is player 0's return, and a move is an action's number.

    States count as one position only if they have the same history. `transpositions=True` is much
    faster, and promises that a state's text and player decide all that follows; that is false in
    games with a move limit or a rule about repetition.
    """

    def __init__(self, game: Any, *, transpositions: bool = False) -> None:
        try:
            self.game = pyspiel.load_game(game) if isinstance(game, str) else game
        except pyspiel.SpielError as error:
            raise ValueError(f"OpenSpiel cannot load {game!r}: {error}") from None
        _refuse_unsolvable(self.game)
        self._transpositions = transpositions
        self.can_repeat = transpositions

    def position(self, state: Any) -> OpenSpielPosition:
        """A copy of an OpenSpiel state, as a position to solve."""
        # OpenSpiel names no player once the game is over: it would be the other one's turn.
        history = state.full_history()
        return self._wrap(state.clone(), _PLAYERS[history[-1].player] if history else "second")

    def start(self) -> OpenSpielPosition:
        return self.position(self.game.new_initial_state())

    def to_move(self, position: OpenSpielPosition) -> Player:
        if not isinstance(position, OpenSpielPosition):
            raise TypeError("turn an OpenSpiel state into a position with game.position(state)")
        return position._to_move

    def moves(self, position: OpenSpielPosition) -> list[int]:
        actions: list[int] = position.state.legal_actions()
        return actions

    def play(self, position: OpenSpielPosition, move: int) -> OpenSpielPosition:
        return self._wrap(position.state.child(move), position._to_move)

    def outcome(self, position: OpenSpielPosition) -> int | None:
        if not position.state.is_terminal():
            return None
        lead: float = position.state.player_return(0)
        if not lead.is_integer():
            raise ValueError(f"{self.game} ends with a return of {lead}; it must be a whole number")
        return int(lead)

    def write_move(self, position: OpenSpielPosition, move: int) -> str:
        return str(position.state.action_to_string(move))

    def _wrap(self, state: Any, last_mover: Player) -> OpenSpielPosition:
        player = state.current_player()
        to_move = _PLAYERS[player if player >= 0 else last_mover == "first"]
        return OpenSpielPosition(state, to_move, self._transpositions)


def _refuse_unsolvable(game: Any) -> None:
    kind, kinds = game.get_type(), pyspiel.GameType
    demands = {
        "for two players": game.num_players() == 2,
        "zero-sum": kind.utility == kinds.Utility.ZERO_SUM,
        "deterministic": kind.chance_mode == kinds.ChanceMode.DETERMINISTIC,
        "of perfect information": kind.information == kinds.Information.PERFECT_INFORMATION,
        "played in turns": kind.dynamics == kinds.Dynamics.SEQUENTIAL,
    }
    if unmet := [demand for demand, met in demands.items() if not met]:
        raise ValueError(
            f"{kind.short_name} cannot be solved: it is not {', and not '.join(unmet)}"
        )
