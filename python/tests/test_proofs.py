"""Proofs, reasons, checkpoints and books."""

import json
import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import plyward
import pytest
from command import run
from games import Coins, Graph, Subtraction, minimax

CHECKER = Path(__file__).parents[1] / "examples" / "check_proof.py"


def checked_by_openspiel(path, moves):
    words = [sys.executable, CHECKER, path, *(moves or "").split()]
    return subprocess.run(words, capture_output=True, text=True)


def random_othello(plies):
    position, moves, random = plyward.Position("othello"), [], Random(1)
    for _ in range(plies):
        moves.append(random.choice(position.moves))
        position = position.play(moves[-1])
    return " ".join(moves)


@pytest.mark.parametrize(
    ("game", "position", "weak"),
    [
        ("tictactoe", None, False),
        ("tictactoe", "b2 b1", False),
        ("connect4", "747744477422674", True),
        ("connect4", "2252576253462244111563365343671351441", False),
        ("connect4:4x4", None, False),
        ("mnk:4x3x3", None, False),
        ("hex:3", None, False),
        ("othello", "d3 c3 b3 d2 e1 d6 d7 e3", True),
        ("othello", random_othello(50), False),
    ],
)
def test_a_checker_that_uses_nothing_of_ours_agrees(game, position, weak, tmp_path):
    path = tmp_path / "a.proof"
    plyward.prove(game, position, path, weak=weak)
    assert plyward.verify(path)
    checked = checked_by_openspiel(path, position)
    assert checked.returncode == 0, checked.stderr

    header, *nodes = path.read_text().splitlines()
    changed = json.loads(header)
    strategy = changed["strategies"][0]
    if strategy["claim"] == "win" or weak:
        strategy.update(player="second" if strategy["player"] == "first" else "first", claim="win")
    else:
        strategy["claim"] += 1 if strategy["player"] == "first" else -1
    path.write_text("\n".join([json.dumps(changed), *nodes]))
    assert not plyward.verify(path)
    assert "does not hold" in checked_by_openspiel(path, position).stderr


def test_the_command_and_the_package_read_each_others_proofs(tmp_path):
    run("prove", "kalah:3x2", "--output", tmp_path / "a.proof")
    value = plyward.solve("kalah:3x2").value
    assert plyward.verify(tmp_path / "a.proof").bounds == [value, value]
    pickle.loads(pickle.dumps(plyward.prove("hex:3"))).save(tmp_path / "b.proof")
    assert run("verify", tmp_path / "b.proof").returncode == 0


def test_a_python_game_is_proven_and_other_rules_are_not():
    game = Coins([3, 9, 1, 2, 7, 4, 5, 8])
    proof = plyward.prove(game)
    assert plyward.verify(proof, game).bounds == [minimax(game, game.start())] * 2
    other = plyward.verify(proof, Coins([3, 9, 1, 2, 7, 4, 5, 80]))
    assert not other
    assert "does not hold" in other.error
    assert not plyward.verify(proof)


def test_a_cycle_is_a_draw_and_no_win():
    endless = Graph({0: [1], 1: [0, 2], 2: [3], 3: []})
    assert plyward.verify(plyward.prove(endless), endless).winner == "draw"


def test_a_proof_is_played():
    game = Subtraction(21)
    answer = plyward.choose(game, (17, "first"), proof=plyward.prove(game))
    assert (answer.best, answer.nodes, answer.winner) == (1, 0, "first")


def test_the_reasons_of_a_python_game(tmp_path):
    reasons = plyward.why(Subtraction(5))
    assert (reasons.best, reasons.winner) == ("1", "first")
    assert {move.move: move.answer for move in reasons.defences} == {"1": "3", "2": "2", "3": "1"}
    assert [move.answer for move in reasons.moves if move.move == "2"] == ["3"]
    reasons.save(tmp_path / "why.html")
    assert "<details" in (tmp_path / "why.html").read_text()


def test_a_solve_goes_on_from_its_checkpoint(tmp_path):
    path, whole = tmp_path / "work.book", plyward.Solver("connect4:6x5", threads=1).solve()
    for _ in range(10):
        solver = plyward.Solver("connect4:6x5", threads=1)
        if (answer := solver.solve(nodes=whole.nodes // 4, checkpoint=path)).stopped is None:
            break
    assert (answer.value, answer.stopped) == (whole.value, None)
    kept = path.read_bytes()
    with pytest.raises(ValueError, match='made for "connect4:6x5"'):
        plyward.solve("connect4:5x5", checkpoint=path)
    assert path.read_bytes() == kept


def test_a_book_of_a_python_game(tmp_path):
    game, path = Subtraction(30), tmp_path / "a.book"
    assert plyward.book(game, 3, path)
    answer = plyward.solve(game, book=path, value_only=True)
    assert (answer.value, answer.nodes, answer.book) == (1, 0, True)
    with pytest.raises(ValueError, match="made for"):
        plyward.solve(Subtraction(31), book=path)
