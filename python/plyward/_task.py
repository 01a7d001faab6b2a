"""What a worker does with a piece of a batch."""

from __future__ import annotations

import threading
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from . import _native
from ._options import DEFAULT_MEMORY, Reading, Search
from ._rules import AnyGame, BuiltIn, Written, rules_of
from ._spread import SLICE_SECONDS

_kept = threading.local()


@dataclass(frozen=True)
class Seat:
    """The worker that a task finds itself on."""

    threads: int
    default_memory: int
    is_abandoned: Callable[[], bool]


@dataclass(frozen=True)
class SolveTask:
    """Turns positions into JSON reports, for as many as fit in a time slice."""

    game: AnyGame
    reading: Reading
    search: Search
    memory: int | None
    version: str = field(default_factory=lambda: _native.__version__)
    job: str = field(default_factory=lambda: uuid.uuid4().hex)

    def __call__(self, positions: list[Any], seat: Seat) -> list[str]:
        if self.version != _native.__version__:
            raise RuntimeError(
                f"a worker has plyward {_native.__version__} and the client {self.version}; "
                f"install the same version on both"
            )
        deadline = time.monotonic() + SLICE_SECONDS

        def should_stop(_done: int) -> bool:
            return seat.is_abandoned() or (len(positions) > 1 and time.monotonic() > deadline)

        rules, solver = self._solver(self._table_size(seat))
        return solver.run_each(rules.read_all(positions, self.reading), self.search, should_stop)

    def _table_size(self, seat: Seat) -> int:
        if self.search.depends_on_table:
            return self.local_memory()
        return (self.memory or seat.default_memory) // seat.threads

    def local_memory(self) -> int:
        """The whole budget, or where answers depend on the table, a share that no worker sizes."""
        return (self.memory or DEFAULT_MEMORY) // (16 if self.search.depends_on_table else 1)

    def _solver(self, memory: int) -> tuple[BuiltIn | Written, _native.Solver]:
        """This thread's solver, which lasts from task to task."""
        # Proofs about a built-in game stay true, while another job may bring other rules.
        key = (self.game if isinstance(self.game, str) else self.job, memory)
        if getattr(_kept, "key", None) != key:
            _kept.rules, _kept.solver, _kept.key = rules_of(self.game), _native.Solver(memory), key
        return _kept.rules, _kept.solver
