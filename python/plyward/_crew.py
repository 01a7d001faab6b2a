"""One hard position on a Dask cluster: hands out what the solver says is worth doing."""

from __future__ import annotations

import queue
import time
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native
from ._options import query
from ._pools import RECOUNT_SECONDS, Sealed, plyward_rows
from ._task import Seat, SolveTask

if TYPE_CHECKING:
    from distributed import Client, Future

# The moves from the root, the target, and whether it may take any time.
Errand: TypeAlias = tuple[Sequence[int], int, bool]

# An errand that takes longer comes back, and is split.
ERRAND_SECONDS = 1.0
_WAIT_SECONDS = 0.1
# How much of what the others have proven a worker is told with one errand.
_MOST_NEWS_BYTES = 8 << 20


@dataclass(frozen=True)
class ErrandTask:
    solving: SolveTask
    root: Any

    def __call__(self, given: list[Any], seat: Seat) -> list[Any]:
        errand, *news = given
        rules, solver = self.solving.solver(self.solving.table_size(seat))
        limit = query("solve", time=None if errand[2] else ERRAND_SECONDS)
        asked = (rules.read(self.root, self.solving.reading), limit, 1)
        books = [_native.Book(contents) for contents in news]
        return list(solver.run_errand(asked, errand, books, lambda _: seat.is_abandoned()))


class Crew:
    """Each worker thread has one errand at a time. Dask runs those of a lost worker again."""

    def __init__(self, client: Client, task: ErrandTask, checkpoint: bytes | None) -> None:
        self._client, self._task = client, task
        self._running: dict[Errand, tuple[Future[Any], str]] = {}
        self._ended: queue.SimpleQueue[object] = queue.SimpleQueue()
        # What each errand proved, with its number and its worker; and the last that each was told.
        self._news: deque[tuple[int, str, bytes]] = deque(
            [(0, "", checkpoint)] if checkpoint else []
        )
        self._told: dict[str, int] = {}
        self._threads: dict[str, int] = {}
        self._counted = -RECOUNT_SECONDS

    def exchange(self, listed: list[Errand]) -> list[tuple[Errand, _native.Book, int]]:
        wanted: list[Errand] = [(tuple(way), target, whole) for way, target, whole in listed]
        self._drop([errand for errand in self._running if errand not in wanted])
        waiting = [errand for errand in wanted if errand not in self._running]
        for errand, worker in zip(waiting, self._free_threads(), strict=False):
            self._start(errand, worker)
        try:
            self._ended.get(timeout=_WAIT_SECONDS)
        except queue.Empty:
            return []
        done = [errand for errand, (future, _) in self._running.items() if future.done()]
        return [self._collect(errand) for errand in done]

    def close(self) -> None:
        if self._client.status == "running":
            self._drop(list(self._running))

    def _drop(self, errands: list[Errand]) -> None:
        for errand in errands:
            self._running.pop(errand)[0].release()

    def _free_threads(self) -> list[str]:
        if time.monotonic() >= self._counted + RECOUNT_SECONDS:
            self._threads, self._counted = self._client.nthreads(), time.monotonic()
        busy = Counter(worker for _, worker in self._running.values())
        return list((Counter(self._threads) - busy).elements())

    def _start(self, errand: Errand, worker: str) -> None:
        told = self._told.get(worker, -1)
        is_shared = self._threads[worker] > 1
        news = [
            it for number, by, it in self._news if number > told and (by != worker or is_shared)
        ]
        self._told[worker] = self._news[-1][0] if self._news else told
        sealed = Sealed(self._task, [errand, *news])
        future = self._client.submit(
            plyward_rows, sealed, pure=False, workers=[worker], allow_other_workers=True
        )
        future.add_done_callback(lambda _: self._ended.put(None))
        self._running[errand] = (future, worker)

    def _collect(self, errand: Errand) -> tuple[Errand, _native.Book, int]:
        future, worker = self._running.pop(errand)
        contents, nodes = future.result()
        self._news.append((self._news[-1][0] + 1 if self._news else 0, worker, contents))
        while len(self._news) > 1 and sum(len(it[2]) for it in self._news) > _MOST_NEWS_BYTES:
            self._news.popleft()
        return errand, _native.Book(contents), nodes
