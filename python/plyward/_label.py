"""Labelling a file of positions, on this machine or a cluster, in a job that can be resumed."""

from __future__ import annotations

import hashlib
import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import asdict, dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

from . import _native
from ._journal import Journal
from ._layouts import Layout
from ._options import BatchOptions, Reading, Search, byte_count, thread_count
from ._pools import DaskPool, LocalPool, connect
from ._position import built_in
from ._progress import Progress, reporter
from ._spread import Pool, in_order
from ._task import Seat, SolveTask

if TYPE_CHECKING:
    from distributed import Client
    from typing_extensions import Unpack

# The line, the position's text or why it has none, and the other columns.
_Row: TypeAlias = tuple[int, str | tuple[str], list[str]]

_KINDS: dict[str, Literal["jsonl", "csv"]] = {".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv"}
_log = logging.getLogger("plyward")


@dataclass(frozen=True)
class Labelled:
    """The rows of a finished job: all of them, the bad ones, and those that were already there."""

    rows: int
    errors: int
    resumed: int


@dataclass(frozen=True)
class _LabelTask:
    """Turns rows into lines of output, each with whether it is an error."""

    solve: SolveTask
    layout: Layout

    def __call__(self, rows: list[_Row], seat: Seat) -> list[tuple[str, bool]]:
        reports = self.solve([text for _, text, _ in rows], seat)
        return [
            (self.layout.line(line, cells, report), report.startswith('{"error"'))
            for (line, _, cells), report in zip(rows, reports, strict=False)
        ]


def label(
    game: str,
    source: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    client: Client | str | None = None,
    moves: bool = False,
    restart: bool = False,
    progress: Progress = False,
    threads: int | None = None,
    memory: int | str | None = None,
    **options: Unpack[BatchOptions],
) -> Labelled:
    """Solves every position of a file, and writes JSON Lines or CSV as `output`'s extension says.

    `client` is a Dask client or a scheduler's address; with none, the job runs on the local cores.
    The same call resumes a job that was killed, and `restart=True` begins again. Rows keep their
    order and their other columns, and a bad row gets an `error`. The rest is as for `solve_many`.
    """
    source, output = Path(source), Path(output)
    kind = _output_kind(source, output)
    reading, search = Reading.of(options), Search.of(options, analyze=moves)
    solve = SolveTask(game, reading, search, byte_count(memory))
    threads = thread_count(threads) or _native.cores()
    job = {
        "game": built_in(game).name,
        "input": _digest(source),
        **asdict(reading),
        **asdict(search),
    }
    del job["numbers"]
    job["moves"] = job.pop("analyze")

    file = _native.Rows(built_in(game), source, reading)
    rows = _read(file, source)
    first = list(islice(rows, 1))
    layout = Layout.of(kind, file.column_names(), moves)

    with ExitStack() as stack:
        cluster = stack.enter_context(connect(client)) if isinstance(client, str) else client
        journal = stack.enter_context(closing(Journal(output, job, restart=restart)))
        resumed = journal.written.rows
        if not journal.written.finished:
            if journal.written.size == 0:
                journal.append(layout.header(), 0, 0)
            pool: Pool = LocalPool(threads) if cluster is None else DaskPool(cluster)
            stack.callback(pool.close)
            report = stack.enter_context(reporter(progress, None, resumed))
            left = islice(chain(first, rows), resumed, None)
            for run in in_order(pool, _LabelTask(solve, layout), left):
                lines = "".join(line for line, _ in run)
                journal.append(lines, len(run), sum(bad for _, bad in run))
                report(journal.written.rows)
            journal.written = replace(journal.written, finished=True)
        return Labelled(journal.written.rows, journal.written.errors, resumed)


def _output_kind(source: Path, output: Path) -> Literal["jsonl", "csv"]:
    if not source.is_file():
        cause = "is not a plain file, which resuming needs" if source.exists() else "does not exist"
        raise ValueError(f"{source} {cause}")
    if output.exists() and output.samefile(source):
        raise ValueError(f"{output} is the input; choose another output")
    if output.suffix.lower() not in _KINDS:
        raise ValueError(f"{output}: the output's name must end in .jsonl or .csv")
    return _KINDS[output.suffix.lower()]


def _digest(source: Path) -> str:
    digest = hashlib.sha256()
    with source.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def _read(file: _native.Rows, source: Path) -> Iterator[_Row]:
    while True:
        try:
            rows = file.take(256)
        except ValueError as error:
            raise ValueError(f"{source}: {error}") from None
        for line, note in file.take_notes():
            _log.warning("%s:%d: %s", source, line, note)
        if not rows:
            return
        yield from rows
