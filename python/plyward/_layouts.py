"""The lines of a labelled file."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ._answer import Answer

_CSV_FIELDS = (
    *("position", "to_move", "exact", "value", "score", "low", "high"),
    *("winner", "best", "line", "plies", "stopped"),
)
_OUR_NAMES = {"input_line", "low", "high", *Answer.__annotations__}
# What a spreadsheet would run. A sign is harmless before a number or a board, as in -3 or --XO X.
_FORMULA = re.compile(r"[=@\t\r]|[+-].*[^\w .,/+-]", re.DOTALL)


@dataclass(frozen=True)
class Layout:
    """Writes a row: its line number, the input's other columns, and its report."""

    kind: Literal["jsonl", "csv"]
    columns: tuple[str, ...]
    moves: bool

    @staticmethod
    def of(kind: Literal["jsonl", "csv"], input_columns: Iterable[str], moves: bool) -> Layout:
        names: list[str] = []
        for name in input_columns:
            while name in _OUR_NAMES or name in names:
                name = f"input_{name}"
            names.append(name)
        return Layout(kind, tuple(names), moves)

    def header(self) -> str:
        return _csv_line(["input_line", *self.columns, *self._fields()]) * (self.kind == "csv")

    def line(self, input_line: int, cells: Sequence[str], report: str) -> str:
        cells = self._fit(cells)
        if self.kind == "csv":
            return _csv_line([input_line, *cells, *self._report_cells(report)])
        # Splicing is quicker than parsing, and keeps long decimals exact.
        others = "".join(
            f"{_json(name)}:{_json(cell)}," for name, cell in zip(self.columns, cells, strict=True)
        )
        return f'{{"input_line":{input_line},{others}{report[1:]}\n'

    def _fit(self, cells: Sequence[str]) -> Sequence[str]:
        """One cell a column. What a ragged row has to spare stays in its last one."""
        width = len(self.columns)
        if len(cells) > width > 0:
            return [*cells[: width - 1], " ".join(cells[width - 1 :])]
        return [*cells[:width], *[""] * (width - len(cells))]

    def _fields(self) -> tuple[str, ...]:
        return (*_CSV_FIELDS, *["moves"] * self.moves, "error")

    def _report_cells(self, report: str) -> list[Any]:
        fields = json.loads(report, parse_float=str)
        if "error" not in fields:
            fields["low"], fields["high"] = fields["bounds"]
            fields["exact"] = "true" if fields["exact"] else "false"
            fields["line"] = " ".join(fields["line"] or ())
        if "moves" in fields:
            fields["moves"] = f"{{{','.join(map(_proven_value, fields['moves']))}}}"
        return [fields.get(name) for name in self._fields()]


_json = json.JSONEncoder(ensure_ascii=False).encode


def _proven_value(move: dict[str, Any]) -> str:
    return f"{_json(move['move'])}:{move['value'] if move['exact'] else 'null'}"


def _csv_line(cells: Iterable[Any]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(
        f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in cells
    )
    return line.getvalue()
