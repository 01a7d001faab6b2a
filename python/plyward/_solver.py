"""Solving and analysing one position, and choosing its move."""

from __future__ import annotations

import json
import os
import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _native
from ._answer import Answer, written_answer
from ._crew import Crew, ErrandTask
from ._learning import AnyWeights, native_weights
from ._options import (
    AnalyzeOptions,
    Reading,
    Search,
    SolveOptions,
    byte_count,
    thread_count,
)
from ._pools import connect
from ._position import Position, locate, wrap
from ._proof import Proof, with_history
from ._rules import AnyGame, Written, rules_of
from ._spelling import spell
from ._stored import File, keeper, read_book
from ._task import SolveTask

if TYPE_CHECKING:
    from distributed import Client
    from typing_extensions import Unpack

_kept = threading.local()


class Solver:
    """One game and one table, which keeps what it proved from call to call.

    `threads` is every core unless given, and always one for a game written in Python. `memory` is
    the most that the table may take, such as `"64MB"`. `weights`, from `train`, take the
    place of the game's estimate. `book` is a file that `plyward.book` wrote, or `True` for the
    game's own. Make a new solver when the rules change.
    """

    def __init__(
        self,
        game: AnyGame,
        *,
        threads: int | None = None,
        memory: int | str | None = None,
        weights: AnyWeights = None,
        book: File | bool | None = None,
    ) -> None:
        self._rules = rules_of(game, named_moves=False)
        self._threads = thread_count(threads)
        self._memory, self._own_book = byte_count(memory), book is True or None
        given_book = None if book is None or isinstance(book, bool) else read_book(book)
        self._native = _native.Solver(
            self._memory or _native.DEFAULT_MEMORY, native_weights(weights), given_book
        )
        # By process: a child inherits a lock that is held, but not the thread that would free it.
        self._locks: dict[int, threading.RLock] = {}

    def solve(
        self,
        position: object = None,
        *,
        checkpoint: File | None = None,
        client: Client | str | None = None,
        **options: Unpack[SolveOptions],
    ) -> Answer:
        """See `plyward.solve`."""
        if checkpoint is None and client is None:
            return self._run(position, options, analyze=False)
        with ExitStack() as stack:
            kept, exchange = None if checkpoint is None else keeper(checkpoint), None
            if client is not None:
                joined = stack.enter_context(connect(client)) if isinstance(client, str) else client
                earlier = Path(checkpoint).read_bytes() if checkpoint and kept and kept[0] else None
                crew = Crew(joined, self._errands(position, options), earlier)
                exchange = stack.enter_context(closing(crew)).exchange

            def run(found: _native.Position, query: _native.Query, threads: int) -> str:
                asked = (found, query, threads if client is None else 1)
                return self._native.solve_keeping(asked, kept, exchange)

            return self._run(position, options, analyze=False, run=run)

    def _errands(self, position: object, options: Mapping[str, Any]) -> ErrandTask:
        found, reading = locate(self._rules, position, Reading.of(options))
        root, reading = (
            (found.state(), reading)
            if isinstance(self._rules, Written)
            else position._printed()
            if isinstance(position, Position)
            else (spell(position), reading)
        )
        plain = Search.of({}, analyze=False)
        return ErrandTask(SolveTask(self._rules.game, reading, plain, self._memory), root)

    def analyze(self, position: object = None, **options: Unpack[AnalyzeOptions]) -> Answer:
        """See `plyward.analyze`."""
        return self._run(position, options, analyze=True)

    def choose(self, position: object = None, **options: Unpack[AnalyzeOptions]) -> Answer:
        """See `plyward.choose`. One solver should play a whole game: it keeps what it learned."""
        return self._run(position, options, analyze=True, operation="choose")

    def _run(
        self,
        position: object,
        options: Mapping[str, Any],
        *,
        analyze: bool,
        operation: str | None = None,
        run: Callable[[_native.Position, _native.Query, int], str] | None = None,
    ) -> Answer:
        search = Search.of(options, analyze=analyze)
        found, reading = locate(self._rules, position, Reading.of(options))
        with self._locks.setdefault(os.getpid(), threading.RLock()):
            query = search.query(operation, self._own_book)
            report = (run or self._native.run)(found, query, self._threads)
        if isinstance(self._rules, Written):
            return written_answer(report, self._rules.game, found.state(), search.weak)
        if isinstance(position, Position):
            text, reading = position._printed()
        else:
            text = spell(position)
        return Answer(report, reading, search.weak, text)


def solve(
    game: AnyGame,
    position: object = None,
    *,
    threads: int | None = None,
    memory: int | str | None = None,
    weights: AnyWeights = None,
    book: File | bool | None = None,
    checkpoint: File | None = None,
    client: Client | str | None = None,
    **options: Unpack[SolveOptions],
) -> Answer:
    """The exact value of a position, a best move and the line of best play.

    `game` is a name such as `"connect4"`, or an object with the methods of `Game`. `position` is
    text, nested lists or an array; with none, the start. The options are the command's flags:
    `time` (seconds), `nodes`, `algorithm`, `value_only`, `weak`, `first`, `root`, `rows`,
    `zero_based` and `format`. A limit is no error: the answer then holds what was proven, and a
    legal move.

    `checkpoint` is a file that keeps the work, also if the process is killed, and from which the
    next call goes on. With a Dask `client`, the position is split over the cluster's workers.

    >>> solve("tree", [[3, 5], [2, 9]]).value
    3
    """
    return _solver_for(game, threads, memory, weights, book).solve(
        position, checkpoint=checkpoint, client=client, **options
    )


def analyze(
    game: AnyGame,
    position: object = None,
    *,
    threads: int | None = None,
    memory: int | str | None = None,
    weights: AnyWeights = None,
    book: File | bool | None = None,
    **options: Unpack[AnalyzeOptions],
) -> Answer:
    """The value of every legal move, best first, in the answer's `moves`.

    It thinks for 5 seconds unless `time`, `nodes` or `depth` is given, and `time=math.inf` goes on
    until every move is proven. The other arguments are those of `solve`.

    >>> [move.value for move in analyze("tree", [[3, 5], [2, 9]]).moves]
    [3, 2]
    """
    return _solver_for(game, threads, memory, weights, book).analyze(position, **options)


def choose(
    game: AnyGame,
    position: object = None,
    *,
    threads: int | None = None,
    memory: int | str | None = None,
    weights: AnyWeights = None,
    book: File | bool | None = None,
    proof: Proof | File | None = None,
    **options: Unpack[AnalyzeOptions],
) -> Answer:
    """The move to play, in the answer's `best`. It is exact where a proof was in reach.

    It thinks for a second unless `time`, `nodes` or `depth` is given. With a `proof` it plays that
    strategy, and searches nothing. The other arguments are those of `solve`.

    >>> choose("connect4", "4455", time="50ms").best in ("3", "6")
    True
    """
    if proof is not None:
        return _by_proof(
            proof if isinstance(proof, Proof) else Proof.load(proof), game, position, options
        )
    return _solver_for(game, threads, memory, weights, book).choose(position, **options)


def _by_proof(proof: Proof, game: AnyGame, position: object, options: Mapping[str, Any]) -> Answer:
    rules = rules_of(game)
    found = with_history(rules, position, options)
    fields = json.loads(proof._native.choose(proof._root(rules), found))
    if not isinstance(rules, Written):
        return Answer(fields, Reading.of(options))
    best = wrap(rules, found, Reading())._move(fields["best"])
    return Answer({**fields, "best": best, "position": found.state()}, shown_by=rules.game)


def _solver_for(
    game: AnyGame,
    threads: int | None,
    memory: int | str | None,
    weights: AnyWeights,
    book: File | bool | None,
) -> Solver:
    """The solver that this thread used last, if it fits, so that a loop has one table."""
    if not isinstance(game, str) or weights is not None or book:
        # An object's rules may have been changed since, and the table would then lie.
        return Solver(game, threads=threads, memory=memory, weights=weights, book=book)
    if getattr(_kept, "key", None) != (game, memory):
        _kept.solver, _kept.key = Solver(game, memory=memory), (game, memory)
    solver: Solver = _kept.solver
    solver._threads = thread_count(threads)
    return solver
