"""Learning an estimate from a game's own play."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TypeAlias

from . import _native
from ._options import Reading, seconds, seed_of, thread_count, whole
from ._progress import Progress, reporter
from ._rules import AnyGame, rules_of
from ._stored import replace

_USUAL_SECONDS = 60.0


class Weights:
    """An estimate that `train` has learned. Pass it, or its file's path, as `weights=`."""

    def __init__(self, contents: bytes) -> None:
        self._native = _native.Weights(contents)

    @staticmethod
    def load(path: str | os.PathLike[str]) -> Weights:
        try:
            return Weights(Path(path).read_bytes())
        except ValueError as error:
            raise ValueError(f"{os.fspath(path)}: {error}") from None

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the file. An old one stays whole until the new one is."""
        replace(path, bytes(self))

    @property
    def game(self) -> str:
        """The name of the game that they were learned on."""
        return self._native.game

    @property
    def games(self) -> int:
        """How many games they were learned from."""
        return self._native.games

    def __bytes__(self) -> bytes:
        return self._native.to_bytes()

    def __reduce__(self) -> tuple[type[Weights], tuple[bytes]]:
        return Weights, (bytes(self),)

    def __repr__(self) -> str:
        return f"<Weights of {self.game}, from {self.games} games>"


AnyWeights: TypeAlias = "Weights | str | os.PathLike[str] | None"


def native_weights(given: AnyWeights) -> _native.Weights | None:
    if given is None:
        return None
    return (given if isinstance(given, Weights) else Weights.load(given))._native


def train(
    game: AnyGame,
    output: str | os.PathLike[str] | None = None,
    *,
    time: float | str | None = None,
    games: int | str | None = None,
    nodes: int | str | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress = False,
) -> Weights:
    """Learns an estimate from the game's `features`, by playing it against itself.

    It plays for `time`, or so many more `games`, or else for a minute, and searches `nodes` for
    each move. `output` is written after each round, and training goes on from it if it exists.
    `progress` is `True` for a bar, or a function that gets the number of games so far.

    >>> train("mnk:4x4x3", games=40)
    <Weights of mnk:4x4x3, from 40 games>
    """
    rules = rules_of(game, named_moves=False)
    start = rules.read(None, Reading())
    resumed = native_weights(output if output is not None and Path(output).exists() else None)
    count, done = whole("games", games, 0, 2**48), resumed.games if resumed else 0
    limit = _USUAL_SECONDS if time is None and count is None else seconds(time)
    limits = (count, limit, whole("nodes", nodes, 1, 2**63))

    def kept(native: _native.Weights) -> Weights:
        weights = Weights(native.to_bytes())
        if output is not None:
            weights.save(output)
        return weights

    with reporter(progress, count and done + count, done, "games") as tell:

        def listen(played: int, so_far: _native.Weights | None) -> None:
            if so_far is not None:
                kept(so_far)
            tell(played)

        cores = thread_count(threads)
        return kept(_native.train(start, resumed, limits, seed_of(seed) or 0, cores, listen))
