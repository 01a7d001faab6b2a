"""Tells who wins a two-player game position under best play, by how much, and why.

>>> import plyward
>>> answer = plyward.solve("tictactoe", "XOX/OXO/...")
>>> answer.winner, answer.value, answer.best
('first', 3, 'a3')
"""

import atexit
import os

from . import _native
from ._answer import Answer, MoveValue
from ._board import Description, Diagram, Piece
from ._checker import Checked, GameFault, check
from ._encoder import Arrays, Encoder
from ._explanation import Explanation, Quiz, explain, quiz
from ._grade import Grade, grade
from ._label import Labelled, label
from ._learning import Weights, train
from ._many import solve_many
from ._native import __version__
from ._opponent import Opponent
from ._position import Position
from ._proof import Proof, Verification, book, prove, verify
from ._protocol import Game, Outcome, Player
from ._random import random
from ._review import Review, ReviewedMove, review, review_file
from ._scores import LOSS, WIN, loss_in, win_in
from ._serve import serve
from ._solver import Solver, analyze, choose, solve
from ._why import AnsweredMove, Reasons, why
from ._zone import Zone

__all__ = [
    "LOSS",
    "WIN",
    "Answer",
    "AnsweredMove",
    "Arrays",
    "Checked",
    "Description",
    "Diagram",
    "Encoder",
    "Explanation",
    "Game",
    "GameFault",
    "Grade",
    "Labelled",
    "MoveValue",
    "Opponent",
    "Outcome",
    "Piece",
    "Player",
    "Position",
    "Proof",
    "Quiz",
    "Reasons",
    "Review",
    "ReviewedMove",
    "Solver",
    "Verification",
    "Weights",
    "Zone",
    "__version__",
    "analyze",
    "book",
    "check",
    "choose",
    "explain",
    "grade",
    "label",
    "loss_in",
    "prove",
    "quiz",
    "random",
    "review",
    "review_file",
    "serve",
    "solve",
    "solve_many",
    "train",
    "verify",
    "why",
    "win_in",
]

atexit.register(_native.before_exit)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_native.after_fork)
