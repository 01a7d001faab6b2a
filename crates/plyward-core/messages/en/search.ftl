no-moves = { $position } has no moves and no outcome; give it an outcome, or a move that passes
margin-out-of-range = a game ends with margin { $margin }; keep margins within ±{ $limit }
contradiction = the game's hooks contradict each other at { $position }; run the game checker on it
too-deep = a line of play is longer than { $limit } plies; check that the game ends, or set a depth
more-memory = { $surface ->
       *[command] raise --memory
        [python] raise memory=
        [page] take a smaller position
    }
too-many-positions = retrograde analysis has no memory for more than { $limit } positions; { more-memory }, or use the tuned search
out-of-memory = the search has no memory to go on with a line of { $plies } plies; { more-memory }
no-key = the game has `key_bits` but no `key`, so every position would have the same key; implement `key`, or leave `key_bits` out
stopped = the search was stopped early ({ $stop })
no-level = { $text } is not a level; use a whole number from 1 to 10
no-features = the game lists no features, so there is nothing to learn from; implement `features`
feature-out-of-range = the game lists feature { $feature }; number the features from 0, and below { $limit }
wrong-weights = these weights were learned on { $game }, whose rules or features differ from this game's; train on this game
not-weights = this is no weights file of plyward's; training writes one
weights-too-new = the weights are of format { $version }, which a later plyward wrote; upgrade, or train again
weights-damaged = the weights file is cut short or damaged; copy it again, or train again
