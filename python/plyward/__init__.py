"""Tells who wins a two-player game position under best play, by how much, and why.

>>> import plyward
>>> answer = plyward.solve("tictactoe", "XOX/OXO/...")
>>> answer.winner, answer.value, answer.best
('first', 3, 'a3')
"""

from ._answer import Answer, MoveValue
from ._checker import Checked, GameFault, check
from ._explanation import Explanation, explain
from ._label import Labelled, label
from ._many import solve_many
from ._native import __version__
from ._position import Position
from ._protocol import Game, Outcome, Player
from ._solver import Solver, analyze, solve

__all__ = [
    "Answer",
    "Checked",
    "Explanation",
    "Game",
    "GameFault",
    "Labelled",
    "MoveValue",
    "Outcome",
    "Player",
    "Position",
    "Solver",
    "__version__",
    "analyze",
    "check",
    "explain",
    "label",
    "solve",
    "solve_many",
]
