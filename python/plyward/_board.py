"""How a game written in Python presents itself: its names and its board."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, TypeAlias

from . import _native
from ._protocol import Player

Words: TypeAlias = str | dict[str, str]
"""Text, or its translations: `{"en": "White", "zh": "白方"}`."""

Shape: TypeAlias = Literal["disc", "cross", "ring"]


@dataclass(frozen=True)
class Description:
    """What people are told about a game. A game offers it as its `description`."""

    title: Words = ""
    _: KW_ONLY
    rules: Words = ""
    players: tuple[Words, Words] | None = None
    colours: tuple[str, str] | None = None
    """Each as `#rrggbb`."""
    shapes: tuple[Shape, Shape] = ("disc", "disc")
    scoring: Literal["points", "distance", "winner", "value"] | tuple[Words, Words] = "points"
    """What a margin means, or its unit: `("disc", "discs")`."""
    examples: dict[str, str] = field(default_factory=dict)
    """Positions to try as text, by their titles."""


@dataclass(frozen=True)
class Piece:
    """A piece whose kind is told by a letter or a sign. An obstacle has no owner."""

    owner: Player | None
    glyph: str | None = None


Content: TypeAlias = Player | Piece | int | Literal["hole"] | None
"""A player's plain piece, any other piece, a number of counters, no cell at all, or nothing."""


@dataclass(frozen=True)
class Diagram:
    """A board to draw and to click on, which a game's `diagram(position)` returns.

    `rows` run from the top, and cells are named from `a1`. A move that is named `b2` goes onto that
    cell, and `b2c3` or `b2-c3` from one to the other. `moves` ties any other name to a cell or to
    two, and a move with no cell becomes a button.

    >>> print(Diagram([[Piece("second", "K"), None], [None, "first"]], rows_upward=True))
      a b
    2 k .
    1 . X
    """

    rows: Sequence[Sequence[Content]]
    ground: Literal["plain", "felt", "checkered", "lines", "rack", "hexagons", "pits"] = "plain"
    _: KW_ONLY
    rows_upward: bool = False
    moves: dict[str, str | tuple[str, str]] = field(default_factory=dict)
    marked: Sequence[str] = ()
    """The names of the cells that stand out, as a winning line does."""
    tally: tuple[int, int] | None = None
    """What each player has so far."""
    joins_top: Player | None = None
    """On hexagons, who joins the top edge to the bottom, while the other joins the sides."""

    @staticmethod
    def pits(first: Iterable[int], second: Iterable[int], stores: tuple[int, int]) -> Diagram:
        """Each player's pits in sowing order, named from 1, and their stores."""
        return Diagram([[*first, stores[0]], [*second, stores[1]]], "pits")

    def __str__(self) -> str:
        return _native.draw(self)[0]

    def _repr_html_(self) -> str:
        return _native.draw(self)[1]
