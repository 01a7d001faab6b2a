"""The keyword options, which are the command's flags, as queries for the service."""

from __future__ import annotations

import json
import math
import operator
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, TypedDict, TypeVar

from . import _native

_Number = TypeVar("_Number", int, float)


class ReadOptions(TypedDict, total=False):
    first: Literal["x", "o"]
    root: Literal["max", "min"]
    rows: Literal["down", "up"]
    zero_based: bool
    format: str | None


class Limits(ReadOptions, total=False):
    time: float | str | None
    nodes: int | str | None


class SolveOptions(Limits, total=False):
    algorithm: Literal["minimax", "alphabeta", "tuned", "retrograde"]
    value_only: bool
    weak: bool


class AnalyzeOptions(Limits, total=False):
    depth: int | None


class BatchOptions(SolveOptions, total=False):
    depth: int | None


@dataclass(frozen=True)
class Reading:
    """Settles input that can be read two ways. Pickles and `.resume` files hold these names."""

    o_first: bool = False
    min_root: bool = False
    zero_based: bool = False
    format: str | None = None
    rows_up: bool = False

    @staticmethod
    def of(options: Mapping[str, Any]) -> Reading:
        return Reading(
            choice("first", options.get("first", "x"), ("x", "o")) == "o",
            choice("root", options.get("root", "max"), ("max", "min")) == "min",
            bool(options.get("zero_based")),
            options.get("format"),
            choice("rows", options.get("rows", "down"), ("down", "up")) == "up",
        )

    def of_printed_text(self) -> Reading:
        """How to read a position as we print it, which has one layout and counts from 1."""
        return Reading(self.o_first, self.min_root, rows_up=self.rows_up)


@dataclass(frozen=True)
class Search:
    """What to find out about each position, and when to give up."""

    analyze: bool
    algorithm: str
    value_only: bool
    weak: bool
    time: float | None
    nodes: int | None
    depth: int | None

    @staticmethod
    def of(options: Mapping[str, Any], *, analyze: bool) -> Search:
        refuse_unknown(options, AnalyzeOptions if analyze else SolveOptions)
        return Search(
            analyze,
            str(options.get("algorithm", "tuned")).lower(),
            bool(options.get("value_only")),
            bool(options.get("weak")),
            seconds(options.get("time")),
            whole("nodes", options.get("nodes"), 0, 2**63),
            whole("depth", options.get("depth"), 1, 2**31),
        )

    @property
    def depends_on_table(self) -> bool:
        """Whether what is found within the limits depends on the table's size and contents."""
        return self.nodes is not None or self.depth is not None

    @lru_cache(maxsize=64)  # noqa: B019 - a search is a small value
    def query(self, operation: str | None = None, book: bool | None = None) -> _native.Query:
        fields = dict(vars(self))
        usual = "analyze" if fields.pop("analyze") else "solve"
        return query(operation or usual, book=book, **fields)


def query(operation: str, **fields: object) -> _native.Query:
    return _native.Query(as_json(operation=operation, **fields))


def as_json(**fields: object) -> str:
    """The service has the default of each field that is `None`."""
    given = {name: value for name, value in fields.items() if value is not None}
    if given.get("time") == math.inf:
        given["time"] = sys.float_info.max
    return json.dumps(given, default=_plain)


def _plain(value: Any) -> object:
    return value.tolist() if hasattr(value, "tolist") else str(value)


def refuse_unknown(options: Mapping[str, Any], known: type) -> None:
    for name in options:
        if name not in known.__annotations__:
            names = ", ".join(sorted(known.__annotations__))
            raise TypeError(f"{name!r} is not an option here; the options include {names}")


def choice(name: str, given: object, choices: tuple[str, ...]) -> str:
    if isinstance(given, str) and given.lower() in choices:
        return given.lower()
    raise ValueError(f"{name} must be {' or '.join(map(repr, choices))}, not {given!r}")


def whole(name: str, given: Any, least: int, most: int) -> int | None:
    if given is None:
        return None
    is_whole = hasattr(given, "__index__")
    number = operator.index(given) if is_whole else _measured(name, _native.count, given)
    if not least <= number <= most:
        raise ValueError(f"{name} must be a whole number from {least} to {most}, not {given!r}")
    return number


def seed_of(given: int | None) -> int | None:
    return None if given is None else operator.index(given) % 2**64


def thread_count(given: int | None) -> int:
    return _native.cores() if given is None else _measured("threads", _native.threads, given)


def seconds(given: float | str | None) -> float | None:
    if given is None or given == math.inf:
        return given
    return _measured("time", _native.seconds, given)


def byte_count(given: int | str | None) -> int | None:
    if given is None:
        return None
    size = _measured("memory", _native.size, given)
    if size < 1024:  # Most likely meant as megabytes.
        raise ValueError(f"memory must be at least '1KB', not {given!r}")
    return size


def _measured(name: str, unit: Callable[[float | str], _Number], given: Any) -> _Number:
    try:
        return unit(given if isinstance(given, str) else float(given))
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
