"""Time and peak memory of `plyward-label`, on the local cores and on a Dask cluster on loopback."""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from distributed import Client, LocalCluster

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", type=int, default=[100_000, 1_000_000])
    print("| rows | where | time | peak memory |\n|---|---|---|---|")
    for rows in parser.parse_args().rows:
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder) / "positions.txt"
            generate = [str(BIN / "plyward"), "random", "connect4", "--plies=28..34", "--seed=1"]
            source.write_bytes(subprocess.check_output([*generate, f"--count={rows}"]))
            report(source, rows, "local cores", [], {})
            with (
                LocalCluster(
                    n_workers=2,
                    threads_per_worker=1,
                    host="127.0.0.1",
                    dashboard_address="127.0.0.1:0",
                ) as cluster,
                Client(cluster) as client,
            ):
                workers = list(client.run(lambda: psutil.Process().pid).values())
                pids = {"scheduler": [psutil.Process().pid], "worker": workers}
                flags = ["--scheduler", cluster.scheduler_address]
                report(source, rows, "two Dask workers", flags, pids)


if __name__ == "__main__":
    main()
