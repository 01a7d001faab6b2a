"""Times plyward against other solvers, side by side, and checks every answer of both.

    python3 benches/compare.py pons c4/L2_R2 --data DATA --pons BINARY --c4 BINARY

Name rows, or peers for all of their rows, or "all". With no row it only prints stored results.
"""

import argparse
import os
import platform
import shutil
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import results
from results import Result, Times
from sides import BenchmarkError, Edax, LineSolver, OneByOne, Plyward, Side

# A quick job is noisy, so it gets further rounds while they fit in this many seconds.
QUICK_SECONDS = 5
MOST_ROUNDS = 21

Problem = tuple[str, int]

# Positions won by the next move. Solving one measures start-up.
TRIVIAL: dict[str, Problem] = {
    "connect4": ("121212", 18),
    "connect4:9x5": ("121212", 20),
    "othello": (f"-O{'X' * 62} X", 64),
}
# The sets of other sizes count their columns from 0.
FROM_ONE = str.maketrans("012345678", "123456789")


@dataclass(frozen=True)
class Work:
    """Positions with known scores: the first `count` of a file, or one that is given."""

    title: str
    game: str = "connect4"
    file: str = ""
    count: int | None = None
    given: Problem | None = None
    weak: bool = False
    one_by_one: bool = False

    def problems(self, data: Path | None, first: int | None) -> list[Problem]:
        if self.given:
            return [self.given]
        if data is None or not (data / self.file).is_file():
            raise BenchmarkError(f"--data must name a folder that holds {self.file}")
        lines = (data / self.file).read_text().splitlines()[: self.count][:first]
        if self.game == "othello":
            rows = [line.split(";") for line in lines]
            return [(position, int(best.split(":")[1])) for position, best, *_ in rows]
        columns = {} if self.game == "connect4" else FROM_ONE
        return [(moves.translate(columns), int(score)) for moves, score in map(str.split, lines)]


@dataclass(frozen=True)
class Row:
    work: Work
    peer: str
    ours: str = "plyward"


def pons_set(name: str, count: int | None = None) -> Work:
    title = f"Connect Four {name}" + (f", first {count}" if count else "")
    return Work(title, file=f"connect4/Test_{name}", count=count)


EASY = {name: pons_set(name) for name in ["L3_R1", "L2_R1", "L1_R1"]}
HARD = {"L2_R2": pons_set("L2_R2"), "L1_R2": pons_set("L1_R2"), "L1_R3": pons_set("L1_R3", 50)}
EMPTY = Work("Connect Four, the empty board", given=("", 1))
WIDE = {
    "midgame": Work("Connect Four 9x5, midgame_L2", "connect4:9x5", "connect4/9x5/midgame_L2.txt"),
    "opening": Work(
        "Connect Four 9x5, opening_L2, first 40", "connect4:9x5", "connect4/9x5/opening_L2.txt", 40
    ),
}
FFO = Work("Othello FFO 40 to 49", "othello", "othello/fforum-40-59.obf", 10)
ENDINGS = {
    "FFO": FFO,
    "hard-20": Work("Othello hard-20", "othello", "othello/hard-20.obf"),
    "hard-25": Work("Othello hard-25, first 20", "othello", "othello/hard-25.obf", 20),
}
ALL_FFO = replace(FFO, title="Two threads, Othello FFO 40 to 59", count=20, one_by_one=True)
OWN = Work("A user's Connect Four, L2_R1", file="connect4/Test_L2_R1", weak=True)
SHARED = {
    name: replace(work, title=f"Two threads, {work.title}", one_by_one=True)
    for name, work in {"L1_R3": pons_set("L1_R3", 20), "FFO": FFO}.items()
}
MANY = Work("Two threads, a file: L1_R2, first 200", file="connect4/Test_L1_R2", count=200)

ROWS = {
    **{f"pons/{name}": Row(work, "pons") for name, work in EASY.items()},
    **{f"c4/{name}": Row(work, "c4") for name, work in {**HARD, "empty": EMPTY}.items()},
    **{f"c4_9x5/{name}": Row(work, "c4_9x5") for name, work in WIDE.items()},
    **{f"bitbully/{name}": Row(work, "bitbully") for name, work in HARD.items()},
    **{f"edax/{name}": Row(work, "edax") for name, work in ENDINGS.items()},
    "edax/threads": Row(ALL_FFO, "edax on two", ours="two threads"),
    "minimax/L2_R1": Row(OWN, "minimax", ours="own"),
    **{f"threads/{name}": Row(work, "plyward", "two threads") for name, work in SHARED.items()},
    "threads/file": Row(MANY, "plyward", ours="two threads"),
}

PEER_NAMES = {
    "pons": "PascalPons/connect4",
    "c4": "ChristopheSteininger/c4",
    "bitbully": "bitbully",
    "c4_9x5": "ChristopheSteininger/c4",
    "edax": "Edax",
    "edax on two": "Edax on two threads",
    "minimax": "the minimax crate",
    "plyward": "one thread",
}


def make_side(name: str, game: str, options: argparse.Namespace) -> Side:
    def program(flag: str) -> Path:
        found = shutil.which(getattr(options, flag) or "")
        if found is None:
            raise BenchmarkError(f"--{flag} must name a program that can be run")
        return Path(found).absolute()

    match name:
        case "plyward" | "two threads":
            return Plyward(program("plyward"), game, 1 if name == "plyward" else 2)
        case "own" | "minimax":
            return LineSolver((str(program("own")), "plyward" if name == "own" else name))
        case "bitbully":
            driver = Path(__file__).with_name("bitbully_driver.py")
            return LineSolver((str(program("bitbully")), str(driver)))
        case "edax" | "edax on two":
            return Edax(program("edax"), 1 if name == "edax" else 2)
        case _:
            return LineSolver((str(program(name)),))


@dataclass(frozen=True)
class Race:
    """One piece of work, and every side that the chosen rows run on it."""

    work: Work
    problems: list[Problem]
    sides: dict[str, Side]

    def run(self, rounds: int) -> dict[str, Times]:
        measured = {name: Times([], []) for name in self.sides}
        order, started = list(self.sides), time.monotonic()
        for done in range(max(rounds, MOST_ROUNDS)):
            if done >= rounds and time.monotonic() - started > QUICK_SECONDS:
                break
            for name in order:
                measured[name].start_up.append(
                    self.checked_seconds(name, [TRIVIAL[self.work.game]])
                )
                measured[name].job.append(self.checked_seconds(name, self.problems))
                if done < rounds:
                    took = results.duration(measured[name].job[-1])
                    print(f"{self.work.title}: {name} took {took}", file=sys.stderr)
            order.reverse()
        return measured

    def checked_seconds(self, name: str, problems: Sequence[Problem]) -> float:
        with tempfile.TemporaryDirectory() as scratch:
            positions = [position for position, _ in problems]
            seconds, scores = self.sides[name].solve(positions, Path(scratch))
        if len(scores) != len(problems):
            raise BenchmarkError(f"{name} solved {len(scores)} of {len(problems)} positions")
        for (position, known), score in zip(problems, scores, strict=True):
            expected = max(-1, min(1, known)) if self.work.weak else known
            if score != expected:
                raise BenchmarkError(f"{name} scores {position!r} as {score}, not {expected}")
        return round(seconds, 6)


def choose(names: Iterable[str]) -> dict[str, Row]:
    chosen = {}
    for name in names:
        found = {key: row for key, row in ROWS.items() if name in ("all", key, key.split("/")[0])}
        if not found:
            raise BenchmarkError(f"there is no row {name!r}; the rows are {', '.join(ROWS)}")
        chosen.update(found)
    return chosen


def plan(rows: Iterable[Row], options: argparse.Namespace) -> list[Race]:
    """Finds every file and program first, so that a mistake shows before a long run."""
    races: dict[Work, Race] = {}
    for row in rows:
        problems = row.work.problems(options.data, options.first)
        race = races.setdefault(row.work, Race(row.work, problems, {}))
        for name in (row.ours, row.peer):
            side = make_side(name, row.work.game, options)
            race.sides[name] = OneByOne(side) if row.work.one_by_one else side
    return list(races.values())


def machine() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    models = [line.split(":")[1].strip() for line in lines if line.startswith("model name")]
    return f"{models[0] if models else platform.machine()}, {os.cpu_count()} cores"


def compare(options: argparse.Namespace) -> None:
    rows, stored = choose(options.rows), results.load(options.results)
    for race in plan(rows.values(), options):
        measured = race.run(options.rounds)
        title = race.work.title
        if len(race.problems) < len(race.work.problems(options.data, None)):
            title = f"{title.split(', first')[0]}, first {len(race.problems)}"
        for name, row in rows.items():
            if row.work == race.work:
                times = measured[row.ours], measured[row.peer]
                stored[name] = Result(title, PEER_NAMES[row.peer], machine(), *times)
        results.save(options.results, stored)

    in_order = [stored[name] for name in ROWS if name in stored]
    if not in_order:
        raise BenchmarkError(f"{options.results} holds no results; name some of {', '.join(ROWS)}")
    print(results.table(in_order))
    if options.chart:
        options.chart.write_text(results.chart(in_order), encoding="utf-8")


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("rows", nargs="*", help=", ".join(ROWS))
    add("--data", type=Path, help="the folder with the test sets, in connect4/ and othello/")
    add("--plyward", default="plyward", help="our binary (default: the one on the PATH)")
    add("--pons", help='Pons\'s solver: "moves" in, "moves score" out')
    add("--c4", help="c4 behind the same line protocol")
    add("--c4-9x5", help="the same, built for 9x5")
    add("--bitbully", default=sys.executable, help="a Python that has bitbully (default: this one)")
    add("--edax", help="Edax, with data/eval.dat beside it")
    add("--own", help="the binary of benches/own-connect4")
    add("--rounds", type=positive, default=3, help="the least number of rounds (default: 3)")
    add("--first", type=positive, help="take only so many positions of each file")
    add("--results", type=Path, default=Path("results.json"), help="new rows are merged into it")
    add("--chart", type=Path, help="write an SVG chart here")
    try:
        compare(parser.parse_args())
    except (BenchmarkError, OSError, ValueError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
