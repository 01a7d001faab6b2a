"""What alpha-beta read, what it skipped, and why."""

from __future__ import annotations

import html
import os
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._answer import Record
from ._options import Reading, ReadOptions, choice, count, refuse_unknown
from ._rules import AnyGame, rules_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Explanation(Record):
    """A recorded search, with the fields of `plyward explain --json`.

    It prints as a tree, and draws itself in a notebook. A path is a list of moves as printed.
    """

    __slots__ = ("_views",)

    game: str
    position: str
    value: float
    exact: bool
    best: str | None
    line: list[str]
    depth: int | None
    leaves: dict[str, int | None]
    read: list[list[str]]
    pruned: list[list[str]]
    steps: list[dict[str, Any]]

    def __init__(self, source: str | dict[str, Any], views: dict[str, str]) -> None:
        self._source = source
        self._views = views

    def render(self, form: Literal["txt", "svg", "html", "dot"]) -> str:
        """The explanation as a text tree, a picture, a page to step through, or for Graphviz."""
        return self._views[choice("form", form, tuple(self._views))]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file whose extension picks the form: `.txt`, `.svg`, `.html` or `.dot`."""
        extensions = tuple(f".{form}" for form in self._views)
        form = choice("the file's extension", Path(path).suffix, extensions)[1:]
        Path(path).write_text(self._views[form], encoding="utf-8")

    def interactive(self, height: int = 640) -> Frame:
        """The page that steps through the search, for a notebook to show."""
        return Frame(self.render("html"), height)

    def __str__(self) -> str:
        return self.render("txt")

    def __repr__(self) -> str:
        return self._summary("game", "value", "exact", "best", "depth", "leaves")

    def _repr_svg_(self) -> str:
        return self.render("svg")

    def __reduce__(self) -> tuple[Any, ...]:
        return Explanation, (self._source, self._views)


class Frame:
    """A whole page inside a notebook's cell, kept apart from the notebook's own."""

    def __init__(self, page: str, height: int) -> None:
        self._page = page
        self._height = int(height)

    def _repr_html_(self) -> str:
        return (
            f'<iframe sandbox="allow-scripts" title="alpha-beta, step by step" width="100%" '
            f'height="{self._height}" style="border:0" srcdoc="{html.escape(self._page)}"></iframe>'
        )


def explain(
    game: AnyGame,
    position: object = None,
    *,
    depth: int | None = None,
    cut: Literal["ge", "gt"] = "ge",
    fail: Literal["soft", "hard"] = "soft",
    alpha: float | Decimal | str | None = None,
    beta: float | Decimal | str | None = None,
    right_to_left: bool = False,
    lang: Literal["en", "zh"] | None = None,
    **options: Unpack[ReadOptions],
) -> Explanation:
    """Records textbook alpha-beta on a position. The options are those of `plyward explain`.

    >>> explain("tree", [[3, 5], [2, 9]]).pruned
    [['2', '2']]
    """
    refuse_unknown(options, ReadOptions)
    rules, reading = rules_of(game, named_moves=True), Reading.of(options)
    if isinstance(game, str):
        reading = replace(reading, numbers=tuple(str(n) for n in (alpha, beta) if n is not None))
    found, _ = rules.read(position, reading)
    conventions = {
        "depth": count("depth", depth, 1, 2**31),
        "strict_cut": choice("cut", cut, ("ge", "gt")) == "gt",
        "fail_hard": choice("fail", fail, ("soft", "hard")) == "hard",
        "alpha": None if alpha is None else str(alpha),
        "beta": None if beta is None else str(beta),
        "right_to_left": bool(right_to_left),
        "lang": lang,
    }
    return Explanation(*_native.explain(found, conventions))
