"""Seeded random games that make every true claim, and their values by the plainest search.

A game is a graph of nodes. A position is a node, a twin that its key leaves out, and the lead that
was gathered on the way there.
"""

import random
from functools import cache

from plyward import LOSS, WIN, win_in

PLAYERS = ("first", "second")
SIZES = (3, 100, 127, 128, 40_000, 400_000_000)


def _one_ply_earlier(value):
    return value - (value > WIN) + (value < LOSS)


def points(value):
    """A value as an answer gives it: a bare win is 1."""
    return value if LOSS < value < WIN else (value > 0) - (value < 0)


class RandomGame:
    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        count, size = chance.randint(4, 9), chance.choice(SIZES)
        self.has_cycles = chance.random() < 0.3
        self.endings = chance.choice(["wins", "margins", "margins", "both"])
        gathers = self.endings == "margins" and not self.has_cycles and chance.random() < 0.7
        extra_turns = chance.random() < 0.5

        self.movers = [
            chance.choice(PLAYERS) if extra_turns else PLAYERS[n % 2] for n in range(count)
        ]
        self.ends, self.edges = {}, {}
        for node in range(count):
            if node >= count - 2 or (node > 1 and chance.random() < 0.15):
                bare, margin = chance.choice([*PLAYERS, "draw"]), chance.randint(-size, size)
                either = chance.choice([bare, margin])
                self.ends[node] = {"wins": bare, "margins": margin, "both": either}[self.endings]
                continue
            others = [n for n in range(count) if n > node or (self.has_cycles and n != node)]
            chosen = chance.sample(others, min(len(others), chance.randint(1, 3)))
            gain = size // 7 + 1 if gathers else 0
            self.edges[node] = {to: chance.randint(-gain, gain) for to in chosen}
        self._value_within = cache(self._value_within)
        self._claim()

    def start(self):
        return 0, 0, 0

    def to_move(self, position):
        return self.movers[position[0]]

    def moves(self, position):
        return list(self.edges[position[0]])

    def play(self, position, to):
        node, twin, lead = position
        return to, (twin + node) % 2, lead + self.edges[node][to]

    def outcome(self, position):
        end = self.ends.get(position[0])
        return end + position[2] if isinstance(end, int) else end

    def value(self, position):
        """The first player's. Endless play is a draw, and best play never needs to repeat."""
        return self._value_within(position, 2 * len(self.movers) + 2)

    def value_after(self, position, move):
        return _one_ply_earlier(self.value(self.play(position, move)))

    def _value_within(self, position, plies):
        if (end := self.outcome(position)) is not None:
            return {"first": win_in(0), "second": -win_in(0), "draw": 0}.get(end, end)
        if plies == 0:
            return 0
        children = (self.play(position, move) for move in self.moves(position))
        values = [_one_ply_earlier(self._value_within(child, plies - 1)) for child in children]
        return max(values) if self.to_move(position) == "first" else min(values)

    def positions(self):
        found = [self.start()]
        for position in found:
            if self.outcome(position) is None:
                children = (self.play(position, move) for move in self.moves(position))
                found += [child for child in children if child not in found]
        return found

    def _claim(self):
        """Takes up each true claim, or leaves it, by the toss of a coin."""
        chance = self.chance
        self.claims = claims = {}
        if not self.has_cycles and chance.random() < 0.8:
            claims["can_repeat"] = False
        if self.endings == "margins" and chance.random() < 0.7:
            leads = (self.outcome(position) or 0 for position in self.positions())
            claims["max_margin"] = max(map(abs, leads)) + chance.choice([0, 0, 1, 30])
        leads = sorted({lead for _, _, lead in self.positions()})
        if {"max_margin", "can_repeat"} <= set(claims) and chance.random() < 0.7:
            claims["banked"] = lambda position: self._view(position, position[2])
        if chance.random() < 0.7:
            claims["key_bits"] = bits = chance.choice([16, 31, 32, 49, 64, 65, 128])
            claims["key"] = lambda position: (
                position[0] << (bits - 4) | (0 if "banked" in claims else leads.index(position[2]))
            )
        optional = {
            "bounds": self._bounds,
            "estimate": lambda position: self._dice(position).uniform(-1e7, 1e7),
            "priority_after": lambda _, child: self._dice(child).randint(-9, 9),
            "effort": lambda position: self._dice(position).choice(
                ["tiny", "small", "medium", "large"]
            ),
            "lookahead": lambda position: self._dice(position).choice([None, 0, 2]),
        }
        # In a cycle, a move may keep the value and yet never lead anywhere.
        if not self.has_cycles or self.endings == "wins":
            optional["candidates"] = self._candidates
            optional["forced_move"] = lambda p: self._dice(p).choice([None, self._a_best_move(p)])
        claims |= {name: hook for name, hook in optional.items() if chance.random() < 0.4}
        if chance.random() < 0.1:
            claims["is_enumerable"] = True
        vars(self).update(claims)

    def _dice(self, position):
        return random.Random(hash((*position, len(self.edges))))

    def _view(self, position, value):
        return value if self.to_move(position) == "first" else -value

    def _a_best_move(self, position):
        value = self.value(position)
        best = [move for move in self.moves(position) if self.value_after(position, move) == value]
        return self._dice(position).choice(best)

    def _candidates(self, position):
        dice, best = self._dice(position), self._a_best_move(position)
        kept = [move for move in self.moves(position) if move == best or dice.random() < 0.5]
        return dice.choice([kept, {move: dice.randint(-9, 9) for move in kept}])

    def _bounds(self, position, target):
        dice, score = self._dice((*position, target)), self._view(position, self.value(position))
        if points(score) == score:
            low, high = score - dice.choice([0, 1, 50]), score + dice.choice([0, 1, 50])
        elif score > 0:
            low, high = dice.choice([score, WIN, 1]), score
        else:
            low, high = score, dice.choice([score, LOSS, -1])
        return dice.choice([None, (low, high), (low, None), (None, high), (LOSS, WIN)])
