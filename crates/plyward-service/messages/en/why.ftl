why-title = Why? { $game }
why-comma = { ", " }
why-and-more = { $moves } and { $count } more
why-best = The best move is { $name }.
why-wins = { $name } is proven to win. Whether another move wins better is not proven.
why-resists = Every move of { $player }'s loses, and none does better than { $name }.
why-all-lose = Every move of { $player }'s loses.
why-looks-best = { $name } looks best, but that is an estimate: who wins here is not proven.
why-first-move = The first choice
why-defences = After { $played }, each move of { $player }'s, the best first
why-others = The other moves
why-moves-of = After { $name }, each move of { $player }'s:
why-answered = { $player } answers { $answer }. { $result }.
why-result = { $result }.
why-guessed = { $result }; not proven.
why-further = Go on from here
why-ask-again = To go on from here, ask why about { $subject }

## Proofs, checkpoints and books

claim-value = the value for { $player } is { $range }
claim-wins = { $player } wins, and { $value }
claim-draw = it is a draw
proof-of-other-game = the proof is about { $game }; name that game
proof-stopped = there is no proof yet, since { $cause }; raise the limit, or keep the work in a checkpoint
proof-stopped-kept = there is no proof yet, since { $cause }; run it again to go on from the checkpoint
keeps-only-tuned = only the tuned search can keep its work or share it out; leave the algorithm out
