stopped-ended = the search ended
stopped-time = the time ran out
stopped-nodes = the node limit was reached
stopped-depth = the depth limit was reached
stopped-cancelled = the search was interrupted

## $margin is empty, or one of the two that follow.

verdict-wins = { $player } wins{ $margin }.
verdict-wins-in = { $player } wins in { $moves }{ $margin }.
verdict-has-won = The game is over: { $player } has won{ $margin }.
margin-ahead = , { $lead } ahead
margin-score = , with a score of { $score }
verdict-wins-so-far = { $player } wins, but { $cause } before the rest was proven.
verdict-not-proven = Not proven: { $cause }.
verdict-choice = Play { $best }. { $rest }
verdict-guess = { $headline }; the result is not proven.
verdict-short = { $headline }.
verdict-tree = The value of the tree is { $value }.
verdict-drawn = The game is over: a draw.
verdict-draw = A draw with best play.

## $extent is empty, or one of the first three.

extent-in = {" "}in { $moves }
extent-by = {" "}by { $lead }
extent-at-least = {" "}by at least { $lead }
headline-wins = { $player } wins{ $extent }
headline-has-won = { $player } has won{ $extent }
headline-value = The value is { $value }
headline-draw = A draw
headline-even = It looks even
headline-better = { $player } looks better
not-known = Not known yet
badge-win = win{ $extent }
badge-loss = loss{ $extent }
badge-value = worth { $score }
badge-draw = draw
badge-estimate = estimated { $guess }
letter-win = W{ $plies }
letter-loss = L{ $plies }
letter-draw = D

result-has-won = { $player } has won
result-wins-in = { $player } wins in { $plies }
result-wins = { $player } wins
result-draw = draw
result-not-proven = not proven

label-to-move = To move
label-value = Value
label-estimate = Estimate
label-proven = Proven
label-best = Best move
label-so-far = Best so far
label-line = Line
label-route = Through
label-likely = Likely line
label-searched = Searched
for-both = { $ours } for { $first }, { $theirs } for { $second }
value-proven = { $both } (proven)
value-ahead = { $both }, looking { $moves } ahead
range-for = { $range } for { $player }
effort = { $nodes } in { $time }
effort-stopped = { $effort }, when { $cause }
effort-stored = { $effort }, with stored answers
effort-split = { $effort }: { $value } for the value, and { $line } more for the move and the line

column-move = Move
column-score = For { $player }
column-result = Result
move-proven = proven
move-draw = proven draw
move-win = proven win
move-win-in = proven win in { $plies }
move-loss = proven loss
move-loss-in = proven loss in { $plies }
move-estimate = estimate
move-unknown = unknown
