"""Proofs that others can check, and opening books."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._learning import AnyWeights, native_weights
from ._options import Limits, Reading, Search, byte_count, refuse_unknown, thread_count, whole
from ._position import Position, locate
from ._progress import Progress, reporter
from ._record import Record
from ._rules import AnyGame, Rules, Written, rules_of
from ._stored import File, keeper, replace

if TYPE_CHECKING:
    from typing_extensions import Unpack


class ProveOptions(Limits, total=False):
    weak: bool


class Proof:
    """A strategy for one player or for each. Trust nothing in it before `verify` has passed."""

    def __init__(self, contents: bytes, memory: int | str | None = None) -> None:
        self._native = _native.Proof(contents, byte_count(memory) or _native.DEFAULT_MEMORY)

    @staticmethod
    def load(path: File, memory: int | str | None = None) -> Proof:
        try:
            return Proof(Path(path).read_bytes(), memory)
        except ValueError as error:
            raise ValueError(f"{os.fspath(path)}: {error}") from None

    def save(self, path: File) -> None:
        """Writes the file. An old one stays whole until the new one is."""
        replace(path, bytes(self))

    @property
    def game(self) -> str:
        """The name of its game."""
        return self._native.game

    @property
    def position(self) -> str:
        """The position that it is about, as text."""
        return self._native.position

    def _root(self, rules: Rules) -> _native.Position:
        if not isinstance(rules, Written):
            return self._native.root(rules.native)
        try:
            return self._native.root(rules.native)
        except ValueError as error:
            mend = "give the game a read_position, or pass the position"
            raise ValueError(f"cannot read {self.position!r}: {error}; {mend}") from None

    def __bytes__(self) -> bytes:
        return self._native.to_bytes()

    def __reduce__(self) -> tuple[type[Proof], tuple[bytes]]:
        return Proof, (bytes(self),)

    def __repr__(self) -> str:
        return f"<Proof of {self.game} at {self.position!r}>"


class Verification(Record):
    """Whether a proof holds, with the fields of `plyward verify --json`. It is true if it does."""

    __slots__ = ()

    valid: bool
    game: str | None
    position: str | None
    bounds: list[float | None] | None
    winner: Literal["first", "second", "draw"] | None
    size: int | None
    positions: int | None
    error: str | None

    def __bool__(self) -> bool:
        return self.valid

    def __repr__(self) -> str:
        return self._summary("valid", "game", "position", "bounds", "error")


def with_history(rules: Rules, position: object, options: Mapping[str, Any]) -> _native.Position:
    """A position that keeps its moves, since those can be read back in any game."""
    if isinstance(rules, Written) and position is None:
        return rules.native.read("start", Reading())
    if isinstance(rules, Written) and rules.is_text(position):
        return rules.native.read(str(position), Reading())
    found, _ = locate(rules, position, Reading.of(options))
    return position._native if isinstance(position, Position) else found


def prove(
    game: AnyGame,
    position: object = None,
    output: File | None = None,
    *,
    checkpoint: File | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    weights: AnyWeights = None,
    progress: Progress = False,
    **options: Unpack[ProveOptions],
) -> Proof:
    """A proof of the exact value, or with `weak=True` of who wins. It is written to any `output`.

    A limit raises `ValueError`; with a `checkpoint`, the next call goes on from there.

    >>> verify(prove("connect4", "4455", weak=True)).bounds
    [1, None]
    """
    refuse_unknown(options, ProveOptions)
    if output is not None and not Path(output).resolve().parent.is_dir():
        raise ValueError(f"cannot write {os.fspath(output)}; name a file in a folder that exists")
    found, query = (
        with_history(rules_of(game), position, options),
        Search.of(options, analyze=False).query(),
    )
    solver = _native.Solver(byte_count(memory) or _native.DEFAULT_MEMORY, native_weights(weights))
    proof = Proof.__new__(Proof)
    with reporter(progress, None) as tell:
        kept = None if checkpoint is None else keeper(checkpoint)
        proof._native = solver.prove((found, query, thread_count(threads)), kept, tell)
    if output is not None:
        proof.save(output)
    return proof


def verify(
    proof: Proof | File,
    game: AnyGame | None = None,
    position: object = None,
    *,
    memory: int | str | None = None,
    progress: Progress = False,
    **options: Unpack[Limits],
) -> Verification:
    """Checks a proof or its file by the rules alone. One that does not hold has an `error`.

    Give the `game` if it is written in Python, and the `position` if that game cannot read it.
    """
    refuse_unknown(options, Limits)
    query, room = Search.of(options, analyze=False).query(), byte_count(memory)
    subject: dict[str, str] = {}
    try:
        proof = proof if isinstance(proof, Proof) else Proof.load(proof, memory)
        subject = {"game": proof.game, "position": proof.position}
        rules = rules_of(proof.game if game is None else game)
        root = proof._root(rules) if position is None else with_history(rules, position, options)
    except ValueError as fault:
        return Verification({"valid": False, **subject, "error": str(fault)})
    # The result is about what was checked, whatever the file says.
    subject = {"game": root.game, "position": root.text()}
    with reporter(progress, None) as tell:
        positions, error = proof._native.verify(root, query, room or _native.DEFAULT_MEMORY, tell)
    if error is not None:
        return Verification({"valid": False, **subject, "error": error})
    claim = json.loads(proof._native.claim(root))
    return Verification({"valid": True, **claim, **subject, "positions": positions})


def book(
    game: AnyGame,
    plies: int,
    output: File,
    *,
    time: float | str | None = None,
    nodes: int | str | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    progress: Progress = False,
) -> bool:
    """Solves every position within `plies` of the start into a file, for `book=`.

    It goes on from the file if that exists, and tells whether the book is finished.
    """
    rules, depth = rules_of(game, named_moves=False), whole("plies", plies, 0, 2**31) or 0
    query = Search.of({"time": time, "nodes": nodes}, analyze=False).query()
    asked = (rules.read(None, Reading()), query, thread_count(threads))
    solver = _native.Solver(byte_count(memory) or _native.DEFAULT_MEMORY)
    with reporter(progress, None) as tell:
        listed, solved = solver.make_book(asked, depth, keeper(output), tell)
    return solved == listed
