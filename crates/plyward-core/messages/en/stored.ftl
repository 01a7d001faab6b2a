## Proofs

not-a-proof = this is no proof of plyward's; the first line of one, in UTF-8, has "format":"plyward proof"
proof-too-new = the proof is of format { $version }, which a later plyward wrote; upgrade to read it
proof-header = line 1 is no whole header of a proof; it needs the game, the position, the player to move, one strategy for one or each player, and the number of nodes
proof-line = line { $line } is not one of the proof's { $nodes } nodes; the file is cut short or damaged, so copy it again
proof-long-line = line { $line } is too long for the memory; check that this is a proof, or { more-memory }
proof-cut-short = the file is cut short: it has { $found } of its { $nodes } nodes; copy it again
proof-too-large = the proof does not fit in the memory; { more-memory }
not-in-proof = the proof has no move for this position; it serves only its own player, in the games that follow its strategy
shared-move-name = two different moves are both written { $name }, so a proof cannot tell them apart; give each a name of its own
flaw-at-start = the proof does not hold: { $cause }
flaw-after = the proof does not hold: after { $line }, { $cause }
flaw-mover = it is about a position in which the other player moves
flaw-ending = the game ends with less than it claims
flaw-cycle = play can go round for ever, which is a draw and less than it claims
flaw-no-move = it has no legal move
flaw-no-reply = it has no answer

## Books and checkpoints

not-a-book = this is no book or checkpoint of plyward's; name another file
book-too-new = the file is of format { $version }, which a later plyward wrote; upgrade, or name another file
book-damaged = the file is cut short or damaged; copy it again, or name another file
wrong-book = it was made for { $game } at { $position }, and the rules or the position differ here; name another file
book-too-large = the memory holds a book of only { $plies } plies; ask for fewer, or { more-memory }
