"""A real Dask scheduler and two workers, on loopback."""

import json
import logging
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import dask
import plyward
import pytest
from command import LABEL, PATIENCE, easy_positions, reports, rows_of, run, steady, wait_for
from distributed import Client, LocalCluster
from games import Coins, Subtraction

DASK = str(Path(sys.executable).with_name("dask"))
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
ROWS = 20_000


@contextmanager
def process(*words):
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parent)}
    with subprocess.Popen(list(map(str, words)), env=environment) as child:
        try:
            yield child
        finally:
            child.kill()


class Cluster:
    def __init__(self, folder, stack):
        self.folder, self.stack, self.workers = folder, stack, []
        file = folder / "scheduler.json"
        self.start(DASK, "scheduler", *LOOPBACK, "--port", 0, "--scheduler-file", file)
        self.client = stack.enter_context(Client(scheduler_file=str(file), timeout=PATIENCE))
        self.address = self.client.scheduler.address

    def start(self, *words):
        return self.stack.enter_context(process(*words))

    def fill_up(self):
        self.workers = [worker for worker in self.workers if worker.poll() is None]
        options = [*LOOPBACK, "--nthreads", 1, "--no-nanny", "--local-directory", self.folder]
        while len(self.workers) < 2:
            self.workers.append(self.start(DASK, "worker", self.address, *options))
        wait_for(lambda: len(self.client.nthreads()) == 2)

    def busy_workers(self):
        counts = self.client.run(lambda dask_worker: dask_worker.state.executing_count)
        return sum(counts.values())


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    with ExitStack() as stack:
        yield Cluster(tmp_path_factory.mktemp("cluster"), stack)


@pytest.fixture
def cluster(started):
    started.fill_up()
    return started


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    """An input with a bad row, and the command's output for it."""
    source, rows = tmp_path_factory.mktemp("job") / "in.txt", easy_positions(ROWS)
    rows[10] = rows[ROWS - 10] = "4444444"
    source.write_text("\n".join(rows))
    expected = list(map(steady, reports("solve", "connect4", "--file", source)))
    assert len(expected) == ROWS
    return source, expected


def labelled(path):
    return list(map(steady, rows_of(path.read_text())))


def saved(output):
    return json.loads(Path(f"{output}.resume").read_text())


def test_solve_many_gives_the_same_answers_on_a_cluster(cluster):
    positions = [*easy_positions(500), "4444444", None]
    for options in ({}, {"moves": True}, {"nodes": 50}):
        there, here = (
            plyward.solve_many("connect4", positions, errors="keep", client=client, **options)
            for client in (cluster.client, None)
        )
        assert list(map(steady, there)) == list(map(steady, here))


def test_a_python_game_and_its_exceptions_travel(cluster):
    positions = [(stones, "first") for stones in range(1, 41)]
    answers = plyward.solve_many(Subtraction(), positions, client=cluster.client)
    assert [answer.value for answer in answers] == [1, 1, 1, -1] * 10

    class Broken(Subtraction):
        def play(self, position, taken):
            return 1 / 0

    with pytest.raises(ZeroDivisionError):
        plyward.solve_many(Broken(), positions, client=cluster.client)


def test_each_worker_keeps_its_table(cluster):
    options = {"client": cluster.client, "value_only": True, "memory": "8MB"}
    answers = plyward.solve_many("connect4:5x4", ["start"] * 30, **options)
    assert sum(answer.nodes > answers[0].nodes / 10 for answer in answers) <= 2


@pytest.mark.parametrize("message", ["compute-task", "get_data"])
def test_the_job_survives_a_killed_worker(cluster, job, tmp_path, message):
    """It dies as it is given a task, or as it is asked for the result of one."""

    def doom(dask_worker):
        for handlers in (dask_worker.stream_handlers, dask_worker.handlers):
            if message in handlers:
                handlers[message] = lambda *_, **__: os.kill(os.getpid(), signal.SIGKILL)
        return os.getpid()

    (source, expected), output = job, tmp_path / "out.jsonl"
    (doomed,) = cluster.client.run(doom, workers=[min(cluster.client.nthreads())]).values()
    done = run("connect4", source, output, "--scheduler", cluster.address, program=LABEL)
    (victim,) = (worker for worker in cluster.workers if worker.pid == doomed)
    assert victim.wait(PATIENCE) == -signal.SIGKILL
    assert done.returncode == 1
    assert "2 bad rows" in done.stderr
    assert labelled(output) == expected


def test_the_job_resumes_after_its_client_is_killed(cluster, job, tmp_path):
    (source, expected), output = job, tmp_path / "out.jsonl"
    words = ["connect4", source, output, "--scheduler", cluster.address]
    with process(LABEL, *words) as client:
        wait_for(lambda: output.exists() and output.stat().st_size > 0)
        # A frozen worker keeps the job from finishing first, however fast the machine is.
        cluster.workers[0].send_signal(signal.SIGSTOP)
        wait_for(lambda: saved(output)["rows"] > 0)
        client.kill()
    cluster.workers[0].send_signal(signal.SIGCONT)
    before = saved(output)["rows"]
    assert 0 < before < ROWS
    assert f"{ROWS} rows, {before} of them from an earlier run" in run(*words, program=LABEL).stderr
    assert labelled(output) == expected


def test_a_search_that_nobody_waits_for_frees_its_worker(cluster, tmp_path):
    (tmp_path / "hard.txt").write_text("h8\nh7\n")
    words = ["gomoku", tmp_path / "hard.txt", tmp_path / "out.csv", "--scheduler", cluster.address]
    with process(LABEL, *words):
        wait_for(lambda: cluster.busy_workers() == 2)
    wait_for(lambda: cluster.busy_workers() == 0)


@pytest.fixture(scope="module")
def fragile():
    """One worker of little memory, which is started again when it dies."""
    settings = {"distributed.scheduler.allowed-failures": 0}
    where = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        dask.config.set(settings),
        LocalCluster(n_workers=1, threads_per_worker=1, memory_limit="900MiB", **where) as local,
        Client(local) as client,
    ):
        yield client


def test_a_position_that_kills_its_workers_is_named_and_costs_no_other_answer(fragile, tmp_path):
    class Deadly:
        client = os.getpid()

        def start(self):
            return "unplayed"

        def to_move(self, position):
            return "first"

        def moves(self, position):
            return ["one", "poison", "two"]

        def play(self, position, move):
            return move

        def outcome(self, position):
            if position == "poison" and os.getpid() != self.client:
                os._exit(1)
            return {"one": 1, "poison": 0, "two": 2}.get(position)

    answers = plyward.solve_many(Deadly(), ["one", "poison", "two"], client=fragile)
    assert [answer.value for answer in answers] == [1, None, 2]
    assert "died" in answers[1].error

    (tmp_path / "in.txt").write_text("one\npoison\ntwo\n")
    done = plyward.label(Deadly(), tmp_path / "in.txt", tmp_path / "out.jsonl", client=fragile)
    assert (done.rows, done.errors) == (3, 1)
    lost = labelled(tmp_path / "out.jsonl")[1]
    assert (lost["input_line"], "died" in lost["error"]) == (2, True)


def test_tables_stay_within_a_workers_limit(fragile, caplog):
    with caplog.at_level(logging.WARNING, "plyward"):
        assert plyward.solve_many("tictactoe", ["start"], client=fragile, memory="4GB")[0].exact
    assert "limited to 900MB; its tables will take at most 600MB" in caplog.text
    with pytest.raises(ValueError, match="set memory to at most 9600MB"):
        plyward.solve_many("tictactoe", ["start"], client=fragile, memory="16GB", nodes=10)


HARD = ("connect4", "44")


@pytest.fixture
def hasty(cluster):
    """Workers that hand a position back at once, so that it is split on any machine."""
    cluster.client.run(lambda: setattr(plyward._crew, "ERRAND_SECONDS", 0.1))


@pytest.fixture(scope="module")
def hard_answer():
    # The table that solve keeps must stay cold, or the workers would get nothing.
    return steady(plyward.Solver(HARD[0]).solve(HARD[1], value_only=True))


def test_one_position_is_split_and_outlasts_a_worker(cluster, hasty, hard_answer):
    def kill_a_busy_worker():
        wait_for(lambda: cluster.busy_workers() == 2)
        cluster.workers[0].kill()
        cluster.workers[0].wait()

    with ThreadPoolExecutor() as pool:
        killed = pool.submit(kill_a_busy_worker)
        answer = plyward.solve(*HARD, value_only=True, client=cluster.client)
        killed.result()
    assert steady(answer) == hard_answer
    wait_for(lambda: cluster.busy_workers() == 0)


def test_one_position_outlasts_its_client(cluster, hasty, hard_answer, tmp_path):
    path = tmp_path / "work.book"
    call = f"plyward.solve(*{HARD}, client={cluster.address!r}, checkpoint={str(path)!r})"
    with process(sys.executable, "-c", f"import plyward; {call}"):
        wait_for(lambda: path.exists() and path.stat().st_size > 1000)
    wait_for(lambda: cluster.busy_workers() == 0)
    answer = plyward.solve(*HARD, value_only=True, client=cluster.client, checkpoint=path)
    assert steady(answer) == hard_answer


def test_a_python_game_is_split(cluster):
    game = Coins([n * n % 31 for n in range(20)])
    there = plyward.solve(game, client=cluster.client)
    assert steady(there) == steady(plyward.solve(game))
