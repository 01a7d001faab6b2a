"""Results: read-only mappings whose keys and attributes are the fields of the command's JSON."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, Literal

from . import _display
from ._options import Reading
from ._position import Position, read_printed
from ._protocol import Player


class Record(Mapping[str, Any]):
    """Fields by key or attribute. Being a mapping is what lets pandas take a list of them."""

    __slots__ = ("_source",)

    def __init__(self, source: str | dict[str, Any]) -> None:
        # JSON stays text until it is looked at, which keeps a large batch quick and small.
        self._source = source

    def _fields(self) -> dict[str, Any]:
        if isinstance(self._source, str):
            self._source = self._parse(self._source)
        return self._source

    def _parse(self, text: str) -> dict[str, Any]:
        fields: dict[str, Any] = json.loads(text)
        return fields

    def __getitem__(self, key: str) -> Any:
        return self._fields()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields())

    def __len__(self) -> int:
        return len(self._fields())

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *type(self).__annotations__]

    if not TYPE_CHECKING:  # A type checker should know the declared fields and no others.

        def __getattr__(self, name):
            if not name.startswith("_") and (name in type(self).__annotations__ or name in self):
                return self.get(name)
            raise AttributeError(f"{type(self).__name__} has no field {name!r}")

    def to_dict(self) -> dict[str, Any]:
        """The fields as a plain dict, which `json.dumps` takes for any built-in game."""
        fields = dict(self._fields())
        if "moves" in fields:
            fields["moves"] = [dict(move) for move in fields["moves"]]
        return fields

    def _summary(self, *names: str) -> str:
        shown = (f"{name}={self[name]!r}" for name in names if self.get(name) is not None)
        return f"{type(self).__name__}({', '.join(shown)})"


class MoveValue(Record):
    """What analysis found for one move. `score` is as the player who makes it sees it."""

    __slots__ = ()

    move: Any
    value: float | None
    score: float | None
    exact: bool
    plies: int | None
    bounds: list[float | None]
    winner: Literal["first", "second", "draw"] | None
    line: list[Any]

    def __repr__(self) -> str:
        return self._summary("move", "value", "score", "exact", "plies")

    def __reduce__(self) -> tuple[Any, ...]:
        return MoveValue, (self._source,)


class Answer(Record):
    """What is known about a position.

    `value` is the result as the first player sees it, and `score` as the player to move does. They
    are proven only if `exact`. Positions and moves are text for a built-in game, and the game's own
    objects for one written in Python. A bad row of a batch has an `error` and nothing else.
    """

    __slots__ = ("_reading",)

    game: str
    position: Any
    to_move: Player | None
    exact: bool
    value: float | None
    score: float | None
    bounds: list[float | None]
    winner: Literal["first", "second", "draw"] | None
    best: Any
    line: list[Any] | None
    plies: int | None
    moves: list[MoveValue] | None
    depth: int | None
    stopped: Literal["time", "nodes", "depth", "cancelled"] | None
    nodes: int
    seconds: float
    error: str | None

    def __init__(self, source: str | dict[str, Any], reading: Reading | None = None) -> None:
        self._source = source
        # How to read the position again in order to draw it; a Python game has no board.
        self._reading = reading

    def _parse(self, text: str) -> dict[str, Any]:
        fields = super()._parse(text)
        if "moves" in fields:
            fields["moves"] = [MoveValue(move) for move in fields["moves"]]
        return fields

    def __repr__(self) -> str:
        return self._summary(
            "game", "position", "winner", "value", "score", "exact", "best", "stopped", "error"
        )

    def __str__(self) -> str:
        board = self._board()
        return _display.as_text(self, board._native.drawing() if board else None)

    def _repr_html_(self) -> str:
        board = self._board()
        return _display.as_html(self, board._repr_html_() if board else None)

    def _board(self) -> Position | None:
        if self._reading is None or self.error:
            return None
        return read_printed(self.game, self.position, self._reading)

    def __reduce__(self) -> tuple[Any, ...]:
        return Answer, (self._source, self._reading)
