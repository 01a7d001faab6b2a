"""The files that work is kept in."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from . import _native

File: TypeAlias = "str | os.PathLike[str]"
# What a checkpoint's file holds, and the function that writes it.
Keeper: TypeAlias = tuple[_native.Book | None, Callable[[bytes], None]]


def replace(path: File, contents: bytes) -> None:
    """Writes a file. An old one stays whole until the new one is."""
    whole = Path(path).resolve()
    part = whole.with_name(f"{whole.name}.{os.getpid()}.part")
    with part.open("wb") as file:
        file.write(contents)
        file.flush()
        os.fsync(file.fileno())
    part.replace(whole)


def read_book(path: File) -> _native.Book:
    try:
        return _native.Book(Path(path).read_bytes())
    except ValueError as error:
        raise ValueError(f"{os.fspath(path)}: {error}") from None


def keeper(path: File) -> Keeper:
    return read_book(path) if Path(path).exists() else None, partial(replace, path)
