"""What a search found."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, Literal

from . import _display
from ._display import Views
from ._options import Reading
from ._position import Position, read_printed, wrap
from ._protocol import Game, Player
from ._record import Entry, Record
from ._rules import built_in


class MoveValue(Entry):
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
    fraction: str | None
    bare: bool | None

    def __repr__(self) -> str:
        return self._summary("move", "value", "score", "exact", "plies")


class Answer(Record):
    """What is known about a position.

    `value` is the result as the first player sees it, and `score` as the player to move does. They
    are proven only if `exact`. Positions and moves are text for a built-in game, and the game's own
    objects for one written in Python. A bad row of a batch has an `error` and nothing else.
    """

    __slots__ = ("_reading", "_shown_by", "_weak")

    game: str
    position: Any
    to_move: Player | None
    exact: bool
    value: float | None
    fraction: str | None
    score: float | None
    bounds: list[float | None]
    winner: Literal["first", "second", "draw"] | None
    best: Any
    line: list[Any] | None
    plies: int | None
    bare: bool | None
    book: bool | None
    moves: list[MoveValue] | None
    depth: int | None
    stopped: Literal["time", "nodes", "depth", "cancelled"] | None
    nodes: int
    seconds: float
    passed_over: list[str] | None
    error: str | None

    def __init__(
        self,
        source: str | dict[str, Any],
        reading: Reading | None = None,
        weak: bool = False,
        shown_by: str | Game[Any, Any] | Views | None = None,
    ) -> None:
        self._source = source
        self._weak = weak
        # A built-in game's position is shown by reading its text again, and any other by its game.
        self._reading = reading
        self._shown_by = shown_by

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
        return self._views().text

    def _repr_html_(self) -> str:
        return self._views().html

    def _views(self) -> Views:
        if self.error:
            return _display.plain(f"error: {self.error}")
        if isinstance(self._shown_by, Views):
            return self._shown_by
        if position := self._read_again():
            return _display.verdict(position, self.to_dict(), self._weak)
        if self._shown_by is None:
            return _display.plain(repr(self))
        position = Position(self._shown_by, self.position)
        return _display.verdict(position, _with_names(position, self.to_dict()), self._weak)

    def _read_again(self) -> Position | None:
        """The position of a built-in game, with the labels that name its moves here."""
        if self._reading is None:
            return None
        if not isinstance(self._shown_by, str):
            return read_printed(self.game, self.position, self._reading)
        rules = built_in(self.game)
        return wrap(rules, rules.native.read(self._shown_by, self._reading), self._reading)

    def __reduce__(self) -> tuple[Any, ...]:
        # A game need not pickle, so what it shows goes in its place.
        shown_by = self._shown_by
        if not isinstance(shown_by, str | None):
            try:
                shown_by = self._views()
            except Exception:  # The game has changed since, which must not cost the answer.
                shown_by = None
        return Answer, (self._source, self._reading, self._weak, shown_by)


def written_answer(report: str, game: Game[Any, Any], state: Any, weak: bool) -> Answer:
    """Puts the game's own objects where the report has the numbers of moves."""

    def replay(numbers: list[str]) -> list[Any]:
        line, position = [], state
        for number in numbers:
            line.append(list(game.moves(position))[int(number)])
            position = game.play(position, line[-1])
        return line

    fields = json.loads(report)
    if "error" in fields:
        return Answer(fields)
    fields = _with_lines(fields, replay, has_best=fields["best"] is not None)
    return Answer({**fields, "position": state}, None, weak, game)


def _with_names(start: Position, fields: dict[str, Any]) -> dict[str, Any]:
    def names(moves: list[Any]) -> list[str]:
        if not hasattr(start._rules.game, "write_move"):
            return list(map(str, moves))
        line, position = [], start
        for move in moves:
            line.append(position._name(move))
            position = position.play(move)
        return line

    # A game may have `None` among its moves.
    has_best = fields["best"] is not None or bool(fields["line"])
    return {**_with_lines(fields, names, has_best=has_best), "position": ""}


def _with_lines(
    fields: dict[str, Any], convert: Callable[[list[Any]], list[Any]], *, has_best: bool
) -> dict[str, Any]:
    """The same fields, with every line of moves converted."""
    changed = {"line": fields["line"] and convert(fields["line"])}
    if has_best:
        [changed["best"]] = convert([fields["best"]])
    if "moves" in fields:
        changed["moves"] = [
            MoveValue(
                {**found, "move": convert([found["move"]])[0], "line": convert(found["line"])}
            )
            for found in fields["moves"]
        ]
    return {**fields, **changed}
