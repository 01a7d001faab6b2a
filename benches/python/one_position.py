"""One hard position on one Dask worker and on two, and what the shape of its work leaves for 64."""

import argparse
import time
from typing import Any
from unittest.mock import patch

import plyward
from distributed import Client, LocalCluster
from plyward._crew import Crew

MANY = 64


def solve(game: str, workers: int) -> tuple[float, list[tuple[float, int]]]:
    """The seconds taken, and each stretch of them with the number of errands worth doing then."""
    stretches, exchange = [], Crew.exchange

    def watched(crew: Crew, listed: Any) -> Any:
        began = time.perf_counter()
        ended = exchange(crew, listed)
        stretches.append((time.perf_counter() - began, len(listed)))
        return ended

    shape = {"n_workers": workers, "threads_per_worker": 1}
    with (
        LocalCluster(**shape, host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster) as client,
        patch.object(Crew, "exchange", watched),
    ):
        began = time.perf_counter()
        answer = plyward.Solver(game).solve(value_only=True, client=client)
        seconds = time.perf_counter() - began
    print(
        f"{workers} of them: {answer.value} in {seconds:.1f} s, {answer.nodes:,} nodes", flush=True
    )
    return seconds, stretches


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="connect4:7x7")
    game = parser.parse_args().game
    (paired, stretches), (alone, _) = solve(game, 2), solve(game, 1)
    waited = sum(seconds for seconds, _ in stretches)
    mean = sum(seconds * errands for seconds, errands in stretches) / waited
    # As if every listed errand were needed, and cost no more on a worker of its own.
    spread = sum(seconds * min(n, 2) / min(n, MANY) for seconds, n in stretches if n)
    print(f"Two workers are {alone / paired:.2f} times as fast, with {mean:.1f} errands on offer.")
    print(f"{MANY} would be at most {alone / (paired - waited + spread):.1f} times as fast.")


if __name__ == "__main__":
    main()
