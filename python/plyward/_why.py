"""Why the best move is best."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, Literal

from . import _display, _native
from ._answer import MoveValue
from ._document import Document, Frame
from ._options import Limits, Search, byte_count, query, refuse_unknown, thread_count
from ._proof import with_history
from ._protocol import Player
from ._rules import AnyGame, rules_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


class AnsweredMove(MoveValue):
    """A move, and the opponent's `answer` to it where its result is proven."""

    __slots__ = ()

    answer: str | None


class Reasons(Document):
    """The fields of `plyward why --json`, whose moves are as printed.

    It prints as text, opens branch by branch in a notebook, and saves as `.txt` or `.html`.
    """

    __slots__ = ()

    game: str
    position: str
    to_move: Player | None
    exact: bool
    value: float | None
    score: float | None
    bounds: list[float | None]
    winner: Literal["first", "second", "draw"] | None
    best: str | None
    line: list[str] | None
    plies: int | None
    moves: list[AnsweredMove]
    defences: list[AnsweredMove]
    stopped: Literal["time", "nodes", "depth", "cancelled"] | None
    nodes: int
    seconds: float

    def __repr__(self) -> str:
        return self._summary("game", "position", "winner", "value", "exact", "best")

    def _repr_html_(self) -> str:
        return Frame(self.render("html"), 560)._repr_html_()


def why(
    game: AnyGame,
    position: object = None,
    *,
    threads: int | None = None,
    memory: int | str | None = None,
    lang: Literal["en", "zh"] | None = None,
    **options: Unpack[Limits],
) -> Reasons:
    """The best move, each defence against it, and the answer to each other move.

    It thinks for up to 5 seconds, unless `time` or `nodes` is given.

    >>> [(move.move, move.answer) for move in why("tictactoe", "XX./OO./...").moves[:3]]
    [('c1', None), ('c2', 'c1'), ('a3', 'c2')]
    """
    refuse_unknown(options, Limits)
    rules, search = rules_of(game), Search.of(options, analyze=True)
    limits = {"time": search.time, "nodes": search.nodes}
    asked = query("why", lang=lang or _native.language(), view="html", **limits)
    solver = _native.Solver(byte_count(memory) or _native.DEFAULT_MEMORY)
    report, lines, page = solver.why(
        (with_history(rules, position, options), asked, thread_count(threads))
    )
    fields: dict[str, Any] = json.loads(report)
    for name in ("moves", "defences"):
        fields[name] = [AnsweredMove(move) for move in fields[name]]
    return Reasons(fields, {"txt": _display.plain("\n".join(lines)).text, "html": page})
