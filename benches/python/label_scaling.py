"""Time and peak memory of `plyward-label`, on the local cores and on a Dask cluster on loopback."""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
from distributed import Client

BIN = Path(sys.executable).parent


def measure(words: list[str], others: dict[str, list[int]]) -> tuple[float, dict[str, int]]:
    """Runs a job. Gives its seconds, and the most resident memory of any process in each role."""
    began = time.perf_counter()
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True) as job:
        roles = {"client": [job.pid], **others}
        peaks = dict.fromkeys(roles, 0)
        while job.poll() is None:
            with suppress(psutil.NoSuchProcess):
                for role, pids in roles.items():
                    sizes = (psutil.Process(pid).memory_info().rss for pid in pids)
                    peaks[role] = max(peaks[role], *sizes)
            time.sleep(0.05)
        assert job.returncode == 0, job.communicate()[1]
    return time.perf_counter() - began, peaks


def report(
    source: Path, rows: int, place: str, flags: list[str], pids: dict[str, list[int]]
) -> None:
    output = source.with_suffix(".jsonl")
    words = [str(BIN / "plyward-label"), "connect4", str(source), str(output), "--restart"]
    seconds, peaks = measure([*words, "--memory=16MB", *flags], pids)
    with output.open("rb") as lines:
        assert sum(1 for _ in lines) == rows
    memory = ", ".join(f"{role} {size >> 20} MB" for role, size in peaks.items())
    print(f"| {rows:,} | {place} | {seconds:.1f} s | {memory} |", flush=True)


@contextmanager
def cluster(folder: Path) -> Iterator[tuple[str, dict[str, list[int]]]]:
    """A scheduler and two workers, each in a process of its own."""
    file = str(folder / "scheduler.json")
    shared = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    with ExitStack() as stack:

        def start(*words: str) -> int:
            command = [str(BIN / "dask"), *words, *shared, "--scheduler-file", file]
            child = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(child.kill)
            return child.pid

        pids = {"scheduler": [start("scheduler", "--port=0")]}
        pids["worker"] = [start("worker", "--nthreads=1", "--no-nanny") for _ in range(2)]
        with Client(scheduler_file=file, timeout=60) as client:
            client.wait_for_workers(2, timeout=60)
            address = client.scheduler_info()["address"]
        yield address, pids


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", type=int, default=[100_000, 1_000_000])
    print("| rows | where | time | peak memory |\n|---|---|---|---|")
    for rows in parser.parse_args().rows:
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder) / "positions.txt"
            generate = [str(BIN / "plyward"), "random", "connect4", "--plies=28..34", "--seed=1"]
            with source.open("wb") as file:
                subprocess.run([*generate, f"--count={rows}"], stdout=file, check=True)
            report(source, rows, "local cores", [], {})
            with cluster(Path(folder)) as (address, pids):
                report(source, rows, "two Dask workers", ["--scheduler", address], pids)


if __name__ == "__main__":
    main()
