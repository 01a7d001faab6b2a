"""Games written in Python, for the tests."""

OTHER = {"first": "second", "second": "first"}


class Subtraction:
    """Take one to three stones; whoever takes the last one wins."""

    def __init__(self, stones=21):
        self.stones = stones

    def start(self):
        return self.stones, "first"

    def to_move(self, position):
        return position[1]

    def moves(self, position):
        return range(1, min(position[0], 3) + 1)

    def play(self, position, taken):
        return position[0] - taken, OTHER[position[1]]

    def outcome(self, position):
        return OTHER[position[1]] if position[0] == 0 else None


class Coins:
    """Take a coin from either end of a row, and move again after an odd one. The lead counts."""

    def __init__(self, coins):
        self.coins = tuple(coins)

    def start(self):
        return self.coins, 0, "first"

    def to_move(self, position):
        return position[2]

    def moves(self, position):
        yield from ("left", "right")

    def play(self, position, end):
        coins, lead, player = position
        coin, rest = (coins[0], coins[1:]) if end == "left" else (coins[-1], coins[:-1])
        lead += coin if player == "first" else -coin
        return rest, lead, player if coin % 2 else OTHER[player]

    def outcome(self, position):
        return None if position[0] else position[1]


class Graph:
    """Move along an edge; a player who cannot loses."""

    def __init__(self, edges):
        self.edges = edges

    def start(self):
        return 0, "first"

    def to_move(self, position):
        return position[1]

    def moves(self, position):
        return self.edges[position[0]]

    def play(self, position, state):
        return state, OTHER[position[1]]

    def outcome(self, position):
        return None if self.edges[position[0]] else OTHER[position[1]]


class Endless:
    """Far too large to solve."""

    def start(self):
        return ()

    def to_move(self, position):
        return "second" if len(position) % 2 else "first"

    def moves(self, position):
        return range(10)

    def play(self, position, digit):
        return (*position, digit)

    def outcome(self, position):
        return hash(position) % 201 - 100 if len(position) == 40 else None


def minimax(game, position):
    """The first player's lead, by the plainest search there is."""
    if (lead := game.outcome(position)) is not None:
        return lead
    values = [minimax(game, game.play(position, move)) for move in game.moves(position)]
    return max(values) if game.to_move(position) == "first" else min(values)
