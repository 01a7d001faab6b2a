you-play = You play { $player } against level { $level } (seed { $seed }). Type help for help.
prompt = { $player } to move
plays = { $player } plays { $name }.
must-pass = You have no move; type pass.
legal-moves = Legal moves
nothing-to-undo = You have made no move to take back.
try-again = Try again, or type moves or help.
line-too-long = a line is over { $most } bytes long; give one move a line
hint = Try { $best }. { $outlook }
hint-estimate = Not proven; the estimate is { $guess } for you.
you-play-proof = You play { $player } against a proof. Type help for help.
you-win = { $verdict } You win!
you-lose = { $verdict } You lose.
record = The game, as solve reads it:
play-help =
    Type a move, or:
      hint   the best move, and who wins
      why    why the best move is best, and what answers each other move
      undo   take back your last move
      moves  list the legal moves
      quit   end the game and print its record
