# The page gets these without their `page-`, and fills in the arguments. Only `$count` may pick a plural.

page-other-language = 中文
page-comma = { ", " }
page-game = Game
page-theme = Switch between light and dark
page-offline = The server does not answer. Is plyward serve still running?
page-bad-address = Cannot open this address: { $reason }
page-crashed = The search ran out of memory or met a fault. Try a smaller position.
page-not-fetched = The engine’s data could not be fetched. Check the network, and try again.
page-automatic = Automatic

## The board

page-board = Board
page-other-moves = Other moves
page-empty = empty
page-obstacle = obstacle
page-owned = { $player }'s { $name }
page-store = { $player }'s store
page-count = holds { $count }
page-first = Go to the start
page-undo = Undo
page-redo = Redo
page-last = Go to the end
page-pass = Pass
page-restart = New game
page-to-move = { $player } to move
page-played = { $player } played { $move }.
page-badge-win = W5
page-badge-draw = D
page-badge-loss = L2
page-key-win-in = win in 5 moves
page-key-win-by = win by 4
page-key-draw = draw
page-key-loss-in = loss in 2 moves
page-key-loss-by = loss by 2
page-key-estimate = only an estimate

## Analysis

page-analysis = Analysis
page-show-values = Show values
page-why = Why?
page-longer = Think longer
page-thinking = Thinking…
page-best = best
page-proven = Proven, with best play
page-not-proven = Not proven
page-estimated-deep = Estimated, { $count } { $count ->
        [one] move
       *[other] moves
    } deep
page-moves-exact = { $exact } of { $count } { $count ->
        [one] move
       *[other] moves
    } exact
page-effort = { $count } { $count ->
        [one] node
       *[other] nodes
    } · { $seconds } s
page-from-book = with the opening book
page-game-over = The game is over.
page-no-answer = No answer
page-try-again = Try again

## The engine

page-play-engine = Play the engine
page-engine-plays = Engine plays
page-nobody = Neither side
page-level = Level
page-engine-thinking = The engine is thinking…
page-engine-paused = The engine is paused
page-let-engine-move = Let the engine move
page-your-move = Your move
page-values-hidden = Values are hidden.

## The Position box

page-position = Position
page-load = Load
page-paste-help = How pasted text is read
page-paste-hint = Paste a position: a list of moves, a drawn board, a game record, or anything else that the command reads.
page-zero-based = Counts from 0
page-o-first = O moved first
page-rows-up = Rows count upward
page-format = Layout
page-open = Open a file…
page-save-game = Save the game
page-games-in-file = Game in the file
page-game-at = { $line }: { $text }
page-file-empty = it holds no position
page-file-large = it is over { $kilobytes } KB; open a part of it, or give it to the command
page-unreadable = Cannot read this: { $reason }

## The editor and the explanation

page-examples = Examples
page-shape = Shape
page-root = Root
page-cut = Cut when
page-fail = Bounds
page-form = Search
page-order = Order
page-order-given = As written
page-order-best = Most cuts
page-order-worst = Fewest cuts
page-order-previous = By the last round
page-from = Direction
page-from-left = Left to right
page-from-right = Right to left
page-no-limit = No limit
page-deepen = Deepen step by step
page-range = Range of leaves
page-assume = Unknown leaf
page-step-through = Why? Step by step
page-picture = The tree, with what alpha-beta read and what it skipped
page-practise = Practise
page-quiz = Random exercises
page-explanation = Explanation
page-view-why = The reasons
page-view-steps = Alpha-beta
page-view-quiz = Exercises
page-view-key = Key
page-back = Back
page-new-quiz = New exercises
page-depth = Depth
page-save = Save
page-close = Close

## The moves and their review

page-moves = Moves
page-no-moves = Play on the board, or paste a game below.
page-review = Review the game
page-stop = Stop
page-review-under-way = Reviewing the game…
page-turning-points = Turning points
page-other-faults = Other faults
page-chart = The value after each move: solid where it is proven, and red at a turning point
page-reviewing = Reviewing: { $done } of { $count }
page-review-stopped = Stopped after the last { $done } of { $count } moves.
