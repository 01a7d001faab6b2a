"""The two kinds of game, built in and written in Python, behind one pair of interfaces."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from . import _native
from ._answer import Answer, MoveValue
from ._options import Reading
from ._position import Position, built_in
from ._protocol import Game
from ._spelling import spell

AnyGame: TypeAlias = "str | Game[Any, Any]"

_METHODS = ("start", "to_move", "moves", "play", "outcome")


class BuiltIn:
    """A game by name, whose positions and moves are text."""

    def __init__(self, name: str) -> None:
        self.native = built_in(name)

    def read(self, position: object, reading: Reading) -> tuple[_native.Position, Reading]:
        """The position, and the options that it was read with."""
        if isinstance(position, Position):
            reading = replace(position._reading, numbers=reading.numbers)
            position = self.text(position, position._reading)
        return self.native.read(spell(position), reading), reading

    def text(self, position: object, reading: Reading) -> str:
        if not isinstance(position, Position):
            return spell(position)
        if position.game != self.native.name:
            raise ValueError(f"this is a position of {position.game}, not of {self.native.name}")
        if position._reading != reading:
            raise ValueError("a Position in a batch needs the options that it was made with")
        return str(position)

    def read_all(self, texts: Sequence[Any], reading: Reading) -> _native.Positions:
        return self.native.read_all(texts, reading, 1)

    def answer(self, report: str, position: object, reading: Reading) -> Answer:
        return Answer(report, reading)


class Written:
    """A game written in Python, whose positions and moves are its own objects."""

    def __init__(self, game: Game[Any, Any], *, named_moves: bool = False) -> None:
        if isinstance(game, type):
            raise TypeError(f"pass a game, not its class: {game.__name__}()")
        if missing := [name for name in _METHODS if not callable(getattr(game, name, None))]:
            raise TypeError(
                f"a game is a name such as 'connect4', or an object with the methods "
                f"{', '.join(_METHODS)}; {type(game).__name__} lacks {', '.join(missing)}"
            )
        self.game = game
        self.native = _native.Rules(game, type(game).__name__, named_moves)

    def read(self, position: object, reading: Reading) -> tuple[_native.Position, Reading]:
        if reading != Reading():
            raise TypeError("first, root, zero_based and format are only for built-in games")
        return self.native.position(self._or_start(position)), reading

    def read_all(self, positions: Sequence[Any], reading: Reading) -> _native.Positions:
        return _native.Positions([self.read(position, reading)[0] for position in positions])

    def answer(self, report: str, position: object, reading: Reading) -> Answer:
        """Puts the game's own objects where the report has the numbers of moves."""
        fields = json.loads(report)
        if "error" in fields:
            return Answer(fields)
        fields["position"] = start = self._or_start(position)
        if fields["best"] is not None:
            [fields["best"]] = self._replay(start, [fields["best"]])
        if fields["line"]:
            fields["line"] = self._replay(start, fields["line"])
        if "moves" in fields:
            for move in fields["moves"]:
                [move["move"]] = self._replay(start, [move["move"]])
                move["line"] = self._replay(start, move["line"])
            fields["moves"] = [MoveValue(move) for move in fields["moves"]]
        return Answer(fields)

    def _or_start(self, position: object) -> Any:
        return self.game.start() if position is None else position

    def _replay(self, position: Any, numbers: list[str]) -> list[Any]:
        line = []
        for number in numbers:
            line.append(list(self.game.moves(position))[int(number)])
            position = self.game.play(position, line[-1])
        return line


def rules_of(game: AnyGame, *, named_moves: bool = False) -> BuiltIn | Written:
    return BuiltIn(game) if isinstance(game, str) else Written(game, named_moves=named_moves)
