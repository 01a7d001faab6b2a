"""Where tasks run: on this machine's cores, or on a Dask cluster."""

from __future__ import annotations

import logging
import pickle
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

from ._task import Seat, megabytes, room_within

if TYPE_CHECKING:
    from distributed import Client

RECOUNT_SECONDS = 1.0
_log = logging.getLogger("plyward")


class LocalPool:
    """Threads, which run in parallel because a search releases the GIL."""

    def __init__(self, threads: int) -> None:
        self._executor = ThreadPoolExecutor(threads, "plyward")
        self._closed = threading.Event()
        self._seat = Seat(threads, None, self._closed.is_set)

    def slots(self) -> int:
        return self._seat.threads

    def submit(self, task: Callable[..., Any], rows: list[Any]) -> Future[Any]:
        return self._executor.submit(task, rows, self._seat)

    def cause_of_loss(self, error: BaseException) -> str | None:
        return None

    def close(self) -> None:
        self._closed.set()
        self._executor.shutdown(cancel_futures=True)


class DaskPool:
    """A cluster. Dask places the tasks, and runs those of a lost worker again."""

    def __init__(self, client: Client, memory: int | None) -> None:
        _compare_with_limits(client, memory)
        self._client = client
        self._executor = client.get_executor(pure=False)
        self._slots = 1
        self._counted = -RECOUNT_SECONDS

    def slots(self) -> int:
        if time.monotonic() >= self._counted + RECOUNT_SECONDS:
            # With no worker yet, one task waits for the first to join.
            self._slots = max(1, sum(self._client.nthreads().values()))
            self._counted = time.monotonic()
        return self._slots

    def submit(self, task: Callable[..., Any], rows: list[Any]) -> Future[Any]:
        future: Future[Any] = self._executor.submit(plyward_rows, Sealed(task, rows))
        return future

    def cause_of_loss(self, error: BaseException) -> str | None:
        from distributed import KilledWorker

        if not isinstance(error, KilledWorker):
            return None
        return (
            f"{error.allowed_failures + 1} workers died while they solved this position, the last "
            f"at {error.last_worker.address}; see their logs, and try less memory or a limit"
        )

    def close(self) -> None:
        if self._client.status == "running":
            self._executor.shutdown(wait=False)


def connect(address: str) -> Client:
    try:
        from distributed import Client
    except ImportError:
        raise ValueError('a cluster needs Dask: pip install "plyward[dask]"') from None
    return Client(address, set_as_default=False)


def _compare_with_limits(client: Client, memory: int | None) -> None:
    scheduler: Any = client.scheduler
    workers = client.sync(scheduler.identity)["workers"].values() if memory else ()
    limit = min((worker["memory_limit"] for worker in workers if worker["memory_limit"]), default=0)
    if memory and limit and memory > room_within(limit):
        _log.warning(
            "memory is %s, but a worker is limited to %s; its tables will take at most %s",
            *map(megabytes, (memory, limit, room_within(limit))),
        )


class Sealed:
    """Hides the rows from Dask, which would search every list and tuple for tasks and keys.

    As bytes they also cost the scheduler, which unpickles every task, next to nothing.
    """

    def __init__(self, task: Callable[..., Any], rows: list[Any]) -> None:
        from distributed.protocol.pickle import dumps

        self.pickled: bytes = dumps((task, rows))


class _Results(list[Any]):
    """Dask sends a plain list item by item, and any other type in one piece."""


def plyward_rows(sealed: Sealed) -> _Results:
    """Runs on a worker. Dask's dashboard shows the task under this name."""
    from distributed import get_worker

    worker = get_worker()
    state = worker.state.tasks[worker.get_current_task()]
    limit = worker.memory_manager.memory_limit or None

    def is_abandoned() -> bool:
        # Dask cannot stop a running task, and a hard one would hold the thread for ever.
        return state.state == "cancelled" or worker.status.name in ("closing", "closed")

    task, rows = pickle.loads(sealed.pickled)
    return _Results(task(rows, Seat(worker.state.nthreads, limit, is_abandoned)))
