"""Solving many positions, on every core or on a cluster."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import closing
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._answer import Answer
from ._options import BatchOptions, Reading, Search, byte_count, choice, thread_count
from ._pools import DaskPool
from ._progress import Progress, reporter
from ._rules import AnyGame, BuiltIn, rules_of
from ._spread import in_order
from ._task import SolveTask

if TYPE_CHECKING:
    from distributed import Client
    from typing_extensions import Unpack


def solve_many(
    game: AnyGame,
    positions: Iterable[object],
    *,
    moves: bool = False,
    errors: Literal["raise", "keep"] = "raise",
    progress: Progress = False,
    client: Client | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    **options: Unpack[BatchOptions],
) -> list[Answer]:
    """An answer for each position, in order, found on every core or by a Dask `client`.

    A bad position raises `ValueError` before any is solved; with `errors="keep"` its answer has an
    `error` instead. `moves=True` adds every move's value, as `analyze` does but with no default
    limit. `progress` is `True` for a bar, or a function of the number of positions done. Limits are
    for each position, and `memory` is for the machine or for each worker.

    >>> [answer.value for answer in solve_many("tictactoe", ["XOX/OXO/...", "start"])]
    [3, 0]
    """
    if isinstance(positions, str | bytes) or hasattr(positions, "columns"):
        raise TypeError("positions must be a list, or one column of a table; for one, use solve")
    keep = choice("errors", errors, ("raise", "keep")) == "keep"
    rules, reading = rules_of(game), Reading.of(options)
    task = SolveTask(game, reading, Search.of(options, analyze=moves), byte_count(memory))
    threads = thread_count(threads) or _native.cores()

    rows: list[Any] = list(positions)
    if isinstance(rules, BuiltIn):
        rows = [row if type(row) is str else _text(rules, row, reading) for row in rows]
        read = rules.native.read_all(rows, reading, threads)
    else:
        read = rules.read_all(rows, reading)
    if not keep and (fault := read.first_error()):
        raise ValueError(f"positions[{fault[0]}]: {fault[1]}")

    with reporter(progress, len(rows)) as report:
        if client is not None:
            reports = _on_cluster(client, task, rows, report)
        elif isinstance(rules, BuiltIn):
            reports = _native.run_all(read, task.search, threads, task.local_memory(), report)
        else:
            reports = _native.Solver(task.local_memory()).run_each(read, task.search, report)
        report(len(reports))

    if isinstance(rules, BuiltIn):
        return [Answer(found, reading) for found in reports]
    return [rules.answer(found, row, reading) for found, row in zip(reports, rows, strict=True)]


def _text(rules: BuiltIn, position: object, reading: Reading) -> str | tuple[str]:
    """The position's text, or else the reason why it has none, alone in a tuple."""
    if position is None:
        return ("the position is None; write 'start' for the starting position",)
    try:
        return rules.text(position, reading)
    except ValueError as error:
        return (str(error),)


def _on_cluster(
    client: Client, task: SolveTask, rows: list[Any], report: Callable[[int], None]
) -> list[str]:
    reports: list[str] = []
    with closing(DaskPool(client)) as pool:
        for run in in_order(pool, task, rows):
            reports += run
            report(len(reports))
    return reports
