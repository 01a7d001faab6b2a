"""The keyword options, which are the command's flags, checked and in the form that Rust takes."""

import math
import operator
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

ALGORITHMS = ("minimax", "alphabeta", "tuned", "retrograde")
DEFAULT_MEMORY = 1 << 30
_SECONDS = {"ms": 0.001, "": 1, "s": 1, "m": 60, "h": 3600}
_BYTES = {"b": 1} | {
    prefix + suffix: 1024**power
    for power, prefix in enumerate("kmgt", 1)
    for suffix in ("", "b", "ib")
}


class ReadOptions(TypedDict, total=False):
    first: Literal["x", "o"]
    root: Literal["max", "min"]
    zero_based: bool
    format: str | None


class Limits(ReadOptions, total=False):
    time: float | str | None
    nodes: int | None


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
    """Settles input that can be read two ways."""

    o_first: bool = False
    min_root: bool = False
    zero_based: bool = False
    format: str | None = None
    # Numbers that a tree must be able to hold exactly beside its leaves.
    numbers: tuple[str, ...] = ()

    @staticmethod
    def of(options: Mapping[str, Any]) -> "Reading":
        return Reading(
            choice("first", options.get("first", "x"), ("x", "o")) == "o",
            choice("root", options.get("root", "max"), ("max", "min")) == "min",
            bool(options.get("zero_based")),
            options.get("format"),
        )

    def of_printed_text(self) -> "Reading":
        """How to read a position as we print it, which has one layout and counts from 1."""
        return Reading(self.o_first, self.min_root)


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

    @property
    def depends_on_table(self) -> bool:
        """Whether what is found within the limits depends on the table's size and contents."""
        return self.nodes is not None or self.depth is not None

    @staticmethod
    def of(options: Mapping[str, Any], *, analyze: bool) -> "Search":
        refuse_unknown(options, AnalyzeOptions if analyze else SolveOptions)
        return Search(
            analyze,
            choice("algorithm", options.get("algorithm", "tuned"), ALGORITHMS),
            bool(options.get("value_only")),
            bool(options.get("weak")),
            seconds(options.get("time")),
            count("nodes", options.get("nodes"), 0, 2**63),
            count("depth", options.get("depth"), 1, 2**31),
        )


def refuse_unknown(options: Mapping[str, Any], known: type) -> None:
    for name in options:
        if name not in known.__annotations__:
            names = ", ".join(sorted(known.__annotations__))
            raise TypeError(f"{name!r} is not an option here; the options include {names}")


def choice(name: str, given: object, choices: tuple[str, ...]) -> str:
    if isinstance(given, str) and given.lower() in choices:
        return given.lower()
    raise ValueError(f"{name} must be {' or '.join(map(repr, choices))}, not {given!r}")


def count(name: str, given: Any, least: int, most: int) -> int | None:
    if given is None:
        return None
    # 1e6 is how people write a million.
    whole = int(given) if isinstance(given, float) and given.is_integer() else given
    if not hasattr(whole, "__index__") or not least <= whole <= most:
        raise ValueError(f"{name} must be a whole number from {least} to {most}, not {given!r}")
    return operator.index(whole)


def thread_count(given: int | None) -> int | None:
    return count("threads", given, 1, 1024)


def seconds(given: float | str | None) -> float | None:
    if given is None:
        return None
    amount = _measure(given, _SECONDS)
    if not amount >= 0:
        raise ValueError(f"time must be seconds, or text such as '100ms' or '5m', not {given!r}")
    return amount if math.isfinite(amount) else None


def byte_count(given: int | str | None) -> int | None:
    if given is None:
        return None
    amount = _measure(given, _BYTES)
    if not 1024 <= amount <= 2**40:
        raise ValueError(f"memory must be a size from '1KB' to '1TB', not {given!r}")
    return int(amount)


def _measure(given: float | str, units: Mapping[str, float]) -> float:
    """A number, or text with one of the units. Anything else gives NaN, which is in no range."""
    if not isinstance(given, str):
        return float(given)
    parts = re.fullmatch(r"(\d+\.?\d*|\.\d+) ?([a-z]*)", given.strip().lower())
    return float(parts[1]) * units.get(parts[2], math.nan) if parts else math.nan
