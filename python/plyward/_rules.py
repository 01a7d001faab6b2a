"""The two kinds of game, built in and written in Python, behind one interface."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, TypeAlias

from . import _native
from ._hooks import hooks_of
from ._options import Reading
from ._protocol import Game
from ._spelling import spell

AnyGame: TypeAlias = "str | Game[Any, Any]"
# A position's text, or else the reason why it has none, alone in a tuple.
Text: TypeAlias = str | tuple[str]

_log = logging.getLogger("plyward")


class BuiltIn:
    """A game by name, whose positions and moves are text."""

    def __init__(self, name: str) -> None:
        self.native = _native.Game(name)
        self.game = self.native.name

    def read(self, position: object, reading: Reading) -> _native.Position:
        found = self.native.read(spell(position), reading)
        for note in found.notes():
            _log.warning("%s", note)
        return found

    def read_all(self, texts: Sequence[Text], reading: Reading, threads: int) -> _native.Positions:
        return self.native.read_all(texts, reading, threads)


class Written:
    """A game written in Python, whose positions and moves are its own objects.

    Keep it as long as anything native that it made: it alone shows the collector what they hold.
    """

    def __init__(self, game: Game[Any, Any], *, named_moves: bool) -> None:
        self.game = game
        self._hooks = hooks_of(game)
        self.rules = _native.Rules(self._hooks, type(game).__name__, named_moves)

    @cached_property
    def native(self) -> _native.Game:
        """The game as a reader of text."""
        return self.rules.game()

    def state(self, position: object) -> Any:
        """The game's own object for what a caller gave as a position."""
        if position is None:
            return self.game.start()
        if self.is_text(position):
            return self.native.read(str(position), Reading()).state()
        return position

    def is_text(self, position: object) -> bool:
        return isinstance(position, str) and self._reads_text

    def read(self, position: object, reading: Reading) -> _native.Position:
        if reading != Reading():
            raise TypeError("first, root, rows, zero_based and format are only for built-in games")
        return self.rules.position(self.state(position))

    def read_all(self, states: Sequence[Any], reading: Reading, threads: int) -> _native.Positions:
        return _native.Positions([self.read(state, reading) for state in states])

    @cached_property
    def _reads_text(self) -> bool:
        """Not where a string may be a position itself, as among the nodes of a graph."""
        start = self.game.start()
        may_be_node = isinstance(start, int | None) and not self._hooks["read_position"]
        return not (isinstance(start, str) or may_be_node)


Rules: TypeAlias = BuiltIn | Written

# A solver keeps its table only while positions come from the very same rules.
built_in = lru_cache(maxsize=64)(BuiltIn)


def rules_of(game: AnyGame, *, named_moves: bool = True) -> Rules:
    return built_in(game) if isinstance(game, str) else Written(game, named_moves=named_moves)
