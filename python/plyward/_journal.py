"""An output file that can be resumed after the job was killed at any moment.

Beside `OUTPUT` lies `OUTPUT.resume`, which names the job and says how many rows and bytes are safe.
Rows reach the disk before that record does, and the record is replaced in one step. Whatever
follows the recorded bytes is cut off on resuming, so each row appears exactly once.
"""

from __future__ import annotations

import json
import os
import sys
import time
import zlib
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

_VERSION = 1
_SAVE_SECONDS = 1.0
_BLOCK = 1 << 20


@dataclass
class Written:
    """How far the output has got."""

    rows: int = 0
    errors: int = 0
    size: int = 0
    checksum: int = 0
    finished: bool = False


class Journal:
    def __init__(self, output: Path, job: dict[str, Any], *, restart: bool) -> None:
        self._output = output
        self._record = output.with_name(f"{output.name}.resume")
        self._job = job
        self._file = output.open("a+b")
        try:
            self._lock()
            self.written = Written() if restart else self._recall()
            self.save()
            self._file.truncate(self.written.size)
        except BaseException:
            self._file.close()
            raise

    def append(self, lines: str, rows: int, errors: int) -> None:
        data, old = lines.encode(), self.written
        self._file.write(data)
        # One assignment, so that Ctrl-C cannot leave the counts half updated.
        checksum = zlib.crc32(data, old.checksum)
        self.written = Written(old.rows + rows, old.errors + errors, old.size + len(data), checksum)
        if self.written != self._saved and time.monotonic() > self._saved_at + _SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        self._file.flush()
        os.fsync(self._file.fileno())
        draft = self._record.with_name(f"{self._record.name}.new")
        with draft.open("w", encoding="utf-8") as file:
            json.dump({"version": _VERSION, "job": self._job, **asdict(self.written)}, file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self._record)
        self._saved, self._saved_at = self.written, time.monotonic()

    def close(self) -> None:
        with self._file:
            self.save()

    def _lock(self) -> None:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise ValueError(f"{self._output}: another job is writing it") from None

    def _recall(self) -> Written:
        if self._file.seek(0, os.SEEK_END) == 0:
            return Written()
        try:
            record = json.loads(self._record.read_text(encoding="utf-8"))
            if (version := record.pop("version")) != _VERSION:
                raise self._refusal(f"{self._record.name} has version {version}, not {_VERSION}")
            job = record.pop("job")
            changed = [name for name in self._job if job[name] != self._job[name]]
            written = Written(**record)
            intact = self._checksum(written.size) == written.checksum
        except FileNotFoundError:
            raise self._refusal(f"it exists, and there is no {self._record.name}") from None
        except (json.JSONDecodeError, UnicodeError, AttributeError, KeyError, TypeError):
            raise self._refusal(f"{self._record.name} is damaged") from None
        if changed:
            raise self._refusal(f"it was begun with a different {' and '.join(changed)}")
        if not intact:
            raise self._refusal("it was changed after the job wrote it")
        return written

    def _checksum(self, size: int) -> int | None:
        self._file.seek(0)
        checksum = 0
        while size > 0 and (block := self._file.read(min(size, _BLOCK))):
            checksum, size = zlib.crc32(block, checksum), size - len(block)
        return None if size else checksum

    def _refusal(self, cause: str) -> ValueError:
        return ValueError(
            f"{self._output}: cannot resume: {cause}; "
            f"choose another output, or overwrite this one with --restart"
        )
