"""What a worker does with a piece of a batch."""

from __future__ import annotations

import math
import threading
import time
import uuid
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from . import _native
from ._options import Reading, Search
from ._rules import AnyGame, Rules, rules_of
from ._spread import SLICE_SECONDS

_kept = threading.local()


@dataclass(frozen=True)
class Seat:
    """The worker that a task finds itself on."""

    threads: int
    memory_limit: int | None
    is_abandoned: Callable[[], bool]


@dataclass(frozen=True)
class SolveTask:
    """Turns positions into JSON reports, for as many as fit in a time slice."""

    game: AnyGame
    reading: Reading
    search: Search
    memory: int | None
    # Whether positions and moves are text even for a game written in Python.
    as_text: bool = False
    version: str = field(default_factory=lambda: _native.__version__)
    job: str = field(default_factory=lambda: uuid.uuid4().hex)

    def __call__(self, positions: list[Any], seat: Seat) -> list[str]:
        return self.with_notes(positions, seat)[0]

    def with_notes(
        self, positions: list[Any], seat: Seat
    ) -> tuple[list[str], list[tuple[int, str]]]:
        """The reports, and the parts of the positions' texts that were not used."""
        deadline = time.monotonic() + SLICE_SECONDS

        def should_stop(_done: int) -> bool:
            return seat.is_abandoned() or (len(positions) > 1 and time.monotonic() > deadline)

        rules, solver = self.solver(self.table_size(seat))
        read = (rules.native if self.as_text else rules).read_all(positions, self.reading, 1)
        return solver.run_each(read, self.search.query(), should_stop), read.notes()

    def table_size(self, seat: Seat) -> int:
        limit, default = seat.memory_limit, _native.DEFAULT_MEMORY
        room = room_within(limit) if limit else math.inf
        if not self.search.depends_on_table:
            wanted = self.memory or min(default, limit // 2 if limit else default)
            return int(min(wanted, room)) // seat.threads
        # Smaller tables would give other answers than the other workers do.
        if limit and (needed := self.local_memory() * seat.threads) > room:
            raise ValueError(
                f"under a limit of nodes or depth, each thread's table is a sixteenth of memory: "
                f"{megabytes(needed)} on a worker that is limited to {megabytes(limit)}; "
                f"set memory to at most {megabytes(16 * room_within(limit) // seat.threads)}"
            )
        return self.local_memory()

    def local_memory(self) -> int:
        """The whole budget, or where answers depend on the table, a share that no worker sizes."""
        return (self.memory or _native.DEFAULT_MEMORY) // (
            16 if self.search.depends_on_table else 1
        )

    def solver(self, memory: int) -> tuple[Rules, _native.Solver]:
        """This thread's solver, which lasts from task to task."""
        if self.version != _native.__version__:
            raise RuntimeError(
                f"a worker has plyward {_native.__version__} and the client {self.version}; "
                f"install the same version on both"
            )
        # Proofs about a built-in game stay true, while another job may bring other rules.
        key = (self.game if isinstance(self.game, str) else self.job, memory)
        if getattr(_kept, "key", None) != key:
            _kept.rules = rules_of(self.game, named_moves=self.as_text)
            _kept.solver, _kept.key = _native.Solver(memory), key
        return _kept.rules, _kept.solver


def batch_search(options: Mapping[str, Any], *, moves: bool) -> Search:
    """A batch has no time limit unless it is given one."""
    search = Search.of(options, analyze=moves)
    if moves and search.time is None:
        search = replace(search, time=math.inf)
    search.query()
    return search


def room_within(limit: int) -> int:
    """What tables may take of a worker's memory. Dask pauses it at four fifths of its limit."""
    return limit * 2 // 3


def megabytes(size: int) -> str:
    return f"{size >> 20}MB"
