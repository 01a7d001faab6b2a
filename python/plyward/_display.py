"""An answer in words, for `print` and for notebooks."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._answer import Answer, MoveValue

_HEADINGS = ("move", "score", "result", "plies")


def as_text(answer: Answer, board: str | None) -> str:
    lines = [] if answer.error else [board or str(answer.position)]
    lines += _sentences(answer)
    if answer.moves:
        rows = [_HEADINGS, *(_cells(answer, move) for move in answer.moves)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines += ["  ".join(map(str.rjust, row, widths)).rstrip() for row in rows]
    return "\n".join(map(_printable, lines))


def as_html(answer: Answer, board: str | None) -> str:
    if board is None and not answer.error:
        board = f"<pre>{escape(str(answer.position))}</pre>"
    verdict, *details = map(escape, _sentences(answer))
    parts = [board or "", "<br>".join([f"<b>{verdict}</b>", *details])]
    if answer.moves:
        rows = [_row("th", _HEADINGS), *(_row("td", _cells(answer, m)) for m in answer.moves)]
        parts.append(f"<table>{''.join(rows)}</table>")
    columns = "".join(f'<div style="max-width:28em;overflow:auto">{part}</div>' for part in parts)
    return f'<div style="display:flex;flex-wrap:wrap;gap:1.5em">{columns}</div>'


def _sentences(answer: Answer) -> list[str]:
    if answer.error:
        return [f"error: {answer.error}"]
    sentences = [f"{_verdict(answer)} {_value(answer)}".strip()]
    if answer.best is not None:
        found = "Best move" if answer.exact else "Best move found"
        sentences.append(f"{found} for the {answer.to_move} player: {answer.best}")
    if answer.line:
        sentences.append(f"Line: {' '.join(map(str, answer.line))}")
    if answer.stopped:
        sentences.append(f"Stopped by: {answer.stopped}")
    return sentences


def _verdict(answer: Answer) -> str:
    if answer.winner is None:
        return "The result is not proven."
    if answer.winner == "draw":
        return "A draw with best play." if answer.to_move else "The game is drawn."
    if answer.to_move is None:
        return f"The {answer.winner} player has won."
    when = f" in {answer.plies} {'ply' if answer.plies == 1 else 'plies'}" if answer.plies else ""
    return f"The {answer.winner} player wins{when}."


def _value(answer: Answer) -> str:
    if answer.exact:
        return f"Value {answer.value}."
    ends = zip(("at least", "at most"), answer.bounds, strict=True)
    known = [f"{words} {end}" for words, end in ends if end is not None]
    if answer.value is not None:
        known.insert(0, f"estimated at {answer.value}")
    return f"Value {', '.join(known)}." if known else ""


def _cells(answer: Answer, move: MoveValue) -> tuple[str, ...]:
    score = "?" if move.score is None else f"{'' if move.exact else '~'}{move.score}"
    results = {None: "unproven", "draw": "draw", answer.to_move: "win"}
    plies = "" if move.plies is None else str(move.plies)
    return str(move.move), score, results.get(move.winner, "loss"), plies


def _row(tag: str, cells: tuple[str, ...]) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"


def _printable(line: str) -> str:
    """Keeps a user's names from acting as terminal controls."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in line)
