import csv
import json

import pandas as pd
import plyward
import pytest
from command import LABEL, easy_positions, reports, rows_of, run, steady

SHEET = """\
id,position,value,note
7,XOX/OXO/...,old,"a, ""quoted"" 胜"
8,XXX/OOO/...,old,=1+1
9,OXX/.OX/..O,old,-3
"""


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "in.csv").write_text(SHEET, encoding="utf-8")
    return tmp_path / "in.csv"


@pytest.fixture
def positions(tmp_path):
    rows = easy_positions(2000)
    rows[700] = "4444444"
    (tmp_path / "in.txt").write_text("\n".join(rows))
    return tmp_path / "in.txt"


def labelled(path):
    return list(map(steady, rows_of(path.read_text(encoding="utf-8"))))


@pytest.mark.parametrize("threads", [1, 3])
def test_the_output_is_the_commands_on_any_number_of_threads(positions, tmp_path, threads):
    done = plyward.label("connect4", positions, tmp_path / "out.jsonl", threads=threads)
    assert done == plyward.Labelled(rows=2000, errors=1, resumed=0)
    expected = reports("solve", "connect4", "--file", positions)
    assert labelled(tmp_path / "out.jsonl") == list(map(steady, expected))


def test_json_lines_keep_the_other_columns(sheet, tmp_path):
    plyward.label("tictactoe", sheet, tmp_path / "out.jsonl", moves=True)
    good, bad, _ = labelled(tmp_path / "out.jsonl")
    assert (good["id"], good["input_value"], good["note"]) == ("7", "old", 'a, "quoted" 胜')
    assert (good["value"], [move["move"] for move in good["moves"]]) == (3, ["a3", "c3", "b3"])
    assert list(bad) == ["input_line", "id", "input_value", "note", "error"]


def test_csv_keeps_the_other_columns_as_text(sheet, tmp_path):
    plyward.label("tictactoe", sheet, tmp_path / "out.csv", moves=True)
    with (tmp_path / "out.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["note"] for row in rows] == ['a, "quoted" 胜', "'=1+1", "-3"]
    assert [row["value"] for row in rows] == ["3", "", "-4"]
    assert json.loads(rows[0]["moves"]) == {"a3": 3, "c3": 3, "b3": 1}
    assert list(pd.read_csv(tmp_path / "out.csv").error.notna()) == [False, True, False]


def stop_after_some(count):
    if count >= 20:
        raise KeyboardInterrupt


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl"])
def test_a_stopped_job_resumes_past_a_torn_line(positions, tmp_path, name):
    output, whole = tmp_path / name, tmp_path / f"whole-{name}"
    with pytest.raises(KeyboardInterrupt):
        plyward.label("connect4", positions, output, progress=stop_after_some)
    with output.open("a") as file:
        file.write("half a li")
    done = plyward.label("connect4", positions, output)
    assert 20 <= done.resumed < done.rows
    assert (done.rows, done.errors) == (2000, 1)
    plyward.label("connect4", positions, whole)
    read = labelled if name == "out.jsonl" else lambda path: path.read_bytes()
    assert read(output) == read(whole)
    assert plyward.label("connect4", positions, output).resumed == 2000


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("in.csv", "7,", "6,", "different input"),
        ("out.csv", "a3", "c3", "changed after"),
        ("out.csv.resume", '"version": 1', '"version": 2', "version 2"),
        ("out.csv.resume", "}", "", "damaged"),
        ("out.csv.resume", '"weak": false', '"weak": true', "different weak"),
    ],
)
def test_a_job_that_is_not_the_same_is_not_resumed(sheet, tmp_path, file, old, new, cause):
    output = tmp_path / "out.csv"
    plyward.label("tictactoe", sheet, output)
    (tmp_path / file).write_bytes(
        (tmp_path / file).read_bytes().replace(old.encode(), new.encode())
    )
    before = output.read_bytes()
    with pytest.raises(ValueError, match=cause):
        plyward.label("tictactoe", sheet, output)
    assert output.read_bytes() == before
    assert plyward.label("tictactoe", sheet, output, restart=True).resumed == 0
    assert len(pd.read_csv(output)) == 3


def test_no_other_file_is_overwritten(sheet, tmp_path):
    (tmp_path / "mine.csv").write_text("precious")
    with pytest.raises(ValueError, match="it exists"):
        plyward.label("tictactoe", sheet, tmp_path / "mine.csv")
    with pytest.raises(ValueError, match="is the input"):
        plyward.label("tictactoe", sheet, sheet, restart=True)
    assert (tmp_path / "mine.csv").read_text() == "precious"


def test_two_jobs_cannot_write_one_file(sheet, tmp_path):
    def start_another(_):
        plyward.label("tictactoe", sheet, tmp_path / "out.csv")

    with pytest.raises(ValueError, match="another job"):
        plyward.label("tictactoe", sheet, tmp_path / "out.csv", progress=start_another)


def test_the_command_tells_bad_rows_bad_input_and_wrong_usage_apart(sheet, tmp_path):
    output = tmp_path / "out.csv"
    bad_rows = run("tictactoe", sheet, output, program=LABEL)
    assert (bad_rows.returncode, "3 rows" in bad_rows.stderr) == (1, True)
    missing = run("tictactoe", tmp_path / "none.txt", output, program=LABEL)
    assert (missing.returncode, missing.stderr.endswith("none.txt does not exist\n")) == (1, True)
    assert run("tictactoe", sheet, output, "--depth", 2, program=LABEL).returncode == 2
