"""A game written in Python with names, a notation and a board."""

import json
import pickle
import signal
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import breakthrough
import plyward
import pytest
from breakthrough import Breakthrough
from command import PATIENCE
from games import Coins, Subtraction
from plyward import Description, Diagram, Piece, Position


class Spelled(Subtraction):
    def write_position(self, position):
        return f"{position[0]} {position[1]}"

    def read_position(self, text):
        stones, _, player = text.partition(" ")
        if player not in ("first", "second"):
            raise ValueError("write the stones and the player")
        return int(stones), player

    def write_move(self, position, taken):
        return f"take {taken}"


def test_the_example_keeps_its_claims_and_draws_itself():
    game = Breakthrough(3, 4)
    assert plyward.check(game).complete
    position = Position(game).play("a1b2", (2, 5))
    assert position.state == ("BB...B.W..WW", "first")
    assert Position(game, "a1b2 c4c3") == position
    answer = plyward.analyze(game, position, time="1h")
    assert answer.value == plyward.solve(game, position, algorithm="retrograde").value
    assert str(answer).startswith(
        "  a b c\n4 O O .\n3 . . O\n2 . X .\n1 . X X\nX = White, O = Black"
    )
    assert "White wins in" in str(answer)
    assert f"Best move  {game.write_move(None, answer.best)}" in str(answer)
    assert "<svg" in answer._repr_html_()


def test_a_position_holds_the_games_own_objects():
    position = Position(Subtraction(4)).play(1)
    assert (position.state, position.moves, position.to_move) == (
        (3, "second"),
        [1, 2, 3],
        "second",
    )
    assert (position.play("3").winner, position.play(3).moves) == ("second", [])
    assert (
        pickle.loads(pickle.dumps(position)) == position == Position(Subtraction(), (3, "second"))
    )
    assert plyward.solve_many(Subtraction(), [position])[0].best == 3
    with pytest.raises(ValueError, match="not a legal move; the moves are 1, 2, 3"):
        position.play(4)
    with pytest.raises(ValueError, match="not of Coins"):
        plyward.solve(Coins([1]), position)


def test_a_game_that_reads_positions_takes_text_and_lists_of_moves():
    assert plyward.solve(Spelled(), "6 second").best == 2
    assert Position(Spelled(), "take 3; take 1").state == (17, "first")
    assert Position(Spelled(), "take 3").state == (18, "second")
    assert plyward.check(Spelled()).complete
    with pytest.raises(ValueError, match="write the stones"):
        plyward.solve(Spelled(), "six")


def test_a_string_that_may_be_a_position_is_not_read_as_moves():
    class Walk(Subtraction):
        def start(self):
            return 0

        def to_move(self, position):
            return "first"

        def outcome(self, position):
            return {"1": 5}[position]

    assert plyward.solve(Walk(), "1").value == 5


def test_the_checker_shows_a_notation_that_does_not_read_back():
    class Careless(Spelled):
        def read_position(self, text):
            return int(text.split()[0]), "first"

    with pytest.raises(plyward.GameFault, match="read"):
        plyward.check(Careless())


def test_moves_that_share_a_name_are_refused_and_not_guessed():
    class Vague(Subtraction):
        def write_move(self, position, taken):
            return ["a", "A", "A"][taken - 1]

    assert Position(Vague()).play("a").state == (20, "second")
    with pytest.raises(ValueError, match="several legal moves"):
        Position(Vague()).play("A")


def test_a_description_names_the_players_and_the_unit():
    class Purse(Coins):
        description = Description("Coins", players=("Ann", "Bo"), scoring=("cent", "cents"))

    assert "Ann wins in 2 moves, 4 cents ahead." in str(plyward.solve(Purse([2, 6])))


def test_margins_can_stand_for_other_numbers():
    class Halves(Coins):
        def write_margin(self, margin):
            return margin / 2

        def read_margin(self, text):
            return int(float(text) * 2)

    assert plyward.solve(Halves([3, 2])).value == 2.5
    assert plyward.explain(Halves([3, 2]), beta=0.5).pruned[-1] == ["right"]


@pytest.mark.parametrize(
    ("diagram", "drawn"),
    [
        (Diagram([["first", None], [None, "second"]], "hexagons"), "  a b\n1 X .\n 2 . O"),
        (Diagram([[Piece("first", "k"), Piece(None)], ["hole", 3]]), "  a b\n1 K #\n2   3"),
        (Diagram([[None, None], ["first", None]], "rack"), "| . . |\n| X . |\n  1 2"),
    ],
)
def test_a_diagram_has_hexagons_kinds_of_piece_holes_and_counters(diagram, drawn):
    assert str(diagram) == drawn
    assert "<svg" in diagram._repr_html_()


def test_pits_are_drawn_as_the_built_in_games_are():
    kalah = plyward.solve("kalah:2x1", "1,2,0/0,1,0 first")
    drawn = str(Diagram.pits([1, 2], [0, 1], (0, 0)))
    assert str(kalah).startswith(drawn.replace("first", "South").replace("second", "North"))


@pytest.mark.parametrize(
    ("diagram", "message"),
    [
        (Diagram([["X"]]), "holds None, 'first'"),
        (Diagram([[None]], "round"), "ground must be one of"),
        (Diagram([[None]], moves={"up": ("a1", "a2")}), 'no cell called "a2"'),
    ],
)
def test_a_faulty_diagram_is_explained(diagram, message):
    with pytest.raises(ValueError, match=message):
        str(diagram)


@contextmanager
def served(*arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, *arguments], cwd=Path(__file__).parent, **pipes
    ) as child:
        try:
            url = child.stdout.readline().strip()
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

            def ask(route, **body):
                headers = {"Content-Type": "application/json"}
                request = urllib.request.Request(
                    f"{url}api/{route}", json.dumps(body).encode(), headers
                )
                with direct.open(request, timeout=PATIENCE) as response:
                    return json.load(response)

            yield child, ask
        finally:
            child.kill()


def test_the_example_serves_a_game_to_its_end_and_stops_on_ctrl_c():
    with served(breakthrough.__file__, "--width", "3", "--height", "4") as (child, ask):
        played = []
        while move := ask("move", game="breakthrough", played=played, level=3)["move"]:
            played.append(move)
        assert Position(Breakthrough(3, 4)).play(*played).winner
        assert ask("positions", game="breakthrough", lang="zh")["diagram"]["moves"]
        child.send_signal(signal.SIGINT)
        assert (child.wait(PATIENCE), child.stderr.read()) == (0, "")


def test_an_exception_on_the_page_is_printed_and_gives_no_answer():
    script = """
import games, plyward
class Broken(games.Subtraction):
    def moves(self, position):
        return [1 / 0] if position[0] == 5 else [1]
plyward.serve(Broken(9))
"""
    with served("-c", script) as (child, ask):
        with pytest.raises(urllib.error.HTTPError, match="500"):
            ask("solve", game="broken")
        assert ask("positions", game="broken")
        child.send_signal(signal.SIGINT)
        assert "ZeroDivisionError" in child.stderr.read()


def test_the_edges_of_a_connection_game_are_drawn():
    pictures = {
        Diagram([[None] * 3] * 3, "hexagons", joins_top=player)._repr_html_()
        for player in (None, "first", "second")
    }
    assert len(pictures) == 3
