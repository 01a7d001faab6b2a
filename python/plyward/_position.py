"""A position of a built-in game, to look at and play on."""

from __future__ import annotations

import html
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._options import Reading, ReadOptions, refuse_unknown
from ._protocol import Player
from ._spelling import spell

if TYPE_CHECKING:
    from typing_extensions import Unpack

# A solver keeps its table only while positions come from the very same rules.
built_in = lru_cache(maxsize=64)(_native.Game)


class Position:
    """A position of a built-in game. It prints in the game's notation, and draws in a notebook.

    >>> Position("tictactoe").play("b2", "a1")
    Position('tictactoe', 'O../.X./...')
    """

    __slots__ = ("_native", "_reading")

    def __init__(self, game: str, position: object = None, **options: Unpack[ReadOptions]) -> None:
        refuse_unknown(options, ReadOptions)
        reading = Reading.of(options)
        self._native = built_in(game).read(spell(position), reading)
        self._reading = reading.of_printed_text()

    @classmethod
    def _wrap(cls, native: _native.Position, reading: Reading) -> Position:
        position = cls.__new__(cls)
        position._native, position._reading = native, reading
        return position

    @property
    def game(self) -> str:
        """The game's name."""
        return self._native.game

    @property
    def to_move(self) -> Player | None:
        """Whose turn it is, or `None` once the game is over."""
        return None if self.winner else self._native.to_move

    @property
    def winner(self) -> Literal["first", "second", "draw"] | None:
        """Who won, or `None` while the game goes on."""
        return self._native.winner

    @property
    def moves(self) -> list[str]:
        """The legal moves, in the game's own order."""
        return self._native.moves

    def play(self, *moves: str | int) -> Position:
        """The position after these moves."""
        native = self._native
        for move in moves:
            native = native.play(str(move))
        return self._wrap(native, self._reading)

    def __str__(self) -> str:
        return self._native.text

    def __repr__(self) -> str:
        return f"Position({self.game!r}, {str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._native == other._native

    def __hash__(self) -> int:
        return hash(self._native)

    def __reduce__(self) -> tuple[Any, ...]:
        return read_printed, (self.game, str(self), self._reading)

    def _repr_html_(self) -> str:
        return self._native.svg() or f"<pre>{html.escape(str(self))}</pre>"


def read_printed(game: str, text: str, reading: Reading) -> Position:
    """Reads back a position that we printed."""
    reading = reading.of_printed_text()
    return Position._wrap(built_in(game).read(text, reading), reading)
