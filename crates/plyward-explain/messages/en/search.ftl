## Words

sentence-gap = {" "}
list-gap = {", "}
chance = CHANCE
move = move { $name }
move-of = { $name } of { $parent }
the-root = the root
window = α = { $alpha }, β = { $beta }
moves = { $count } moves
leaves = { $count ->
        [1] 1 leaf
       *[other] { $digits } leaves
    }
skipped = skipped
skipped-with = skipped, { $leaves }
folded-with = folded, { $leaves } read

## Cuts

cut-number = {"["}cut { $number }]
cut-kind = {"["}{ $end } cut]
kind-of-cut = ({ $end } cut)
labelled-cut = { $end } cut: { $why }
cut = { $name } is worth { $worth }, and { $cause }, { $result }.
at-least = at least { $value }
at-most = at most { $value }
even-if = { $worth }, even if every leaf that is left is { $rest }
rival-has = { $rival } already has { $limit } at { $ancestor } through { $through }
window-gives = the starting window already gives { $rival } { $limit }
end-from-move = its { $end } is { $limit }, set at { $ancestor } through { $through }
end-from-start = its { $end } is { $limit }, from the starting window
chance-needs = the chance node { $ancestor } cannot matter unless it gets past { $end } = { $limit }
range-ends = no leaf lies beyond { $end } = { $limit }
cut-result = { $count ->
        [0] but { $name } has no move left to skip
        [1] so { $name }'s other move is skipped
       *[other] so { $name }'s other { $count } moves are skipped
    }
deep-cut = This is a deep cut: { $ancestor } is { $levels } levels above { $name }.

## Steps

arrives = The search arrives at { $name } ({ $role }).
starts = The search starts at { $name } ({ $role }) with { $window }.
inherits = { $name } ({ $role }) inherits { $parent }'s window: { $window }.
inherits-negated = { $name } ({ $role }) gets { $parent }'s window, negated and swapped: { $window }.
opens = Any value of { $name } ({ $role }) counts towards { $parent }'s mean, so its window is open: { $window }.
under-chance = { $name } ({ $role }) gets the values at which { $parent } could still matter: { $window }.
was-set = { $end } was set at { $ancestor } through { $through }.
reads-leaf = The leaf at { $name } is read: { $value }.
reads-estimate = The depth limit is reached at { $name }, and the estimate is { $value }.
reads-repetition = The position repeats at { $name }, which counts as a draw: { $value }.
for-min = For MIN, whose turn it would be, that is { $value }.
gets = { $name } gets { $got } from { $from }: { $effect }.
negated = { $name } (its { $value }, negated)
weighs = with probability { $probability }, it brings the weighted sum to { $sum }
alpha-rises = its best so far, so α rises to { $best }
beta-falls = its best so far, so β falls to { $best }
window-stays = its best so far, but no better for { $role } than { $end } = { $held }, so the window stays
best-so-far = its best so far
no-better = no better for { $role } than the { $best } that it has, so nothing changes
run-searched = { $count } more moves of { $name } are searched. None of them is its best.
returns = { $name } returns { $value }.
returns-highest = { $name } returns { $value }, the highest value that it got.
returns-lowest = { $name } returns { $value }, the lowest value that it got.
returns-mean = { $name } returns { $value }, the weighted mean of its children.
returns-end = { $name }'s best, { $seen }, lies outside its window, so fail-hard returns { $value }.
returns-own-end = { $name }'s best, { $seen }, did not move its { $end }, so it returns { $end } = { $value }.
is-exact = That is its exact value.
is-value-at-depth = That is its value at this depth.
rests-on-estimate = That value rests on an estimate.
is-upper-bound = That is only a bound: it is worth at most { $value }.
is-lower-bound = That is only a bound: it is worth at least { $value }.

## Headings

alpha-beta = Alpha-beta
minimax = Minimax
negamax = Negamax
title = { $method } on { $subject }
title-of-tree = { $method } on a game tree
round = Depth { $depth }
players-are = MAX is { $first }, MIN is { $second }
at-root = { $role } at the root
left-to-right = left to right
right-to-left = right to left
cut-when = cut when { $rule }
each-returns-own-end = MAX returns α and MIN returns β
each-returns-alpha = each node returns its α
for-the-mover = leaves are MAX's, other values the mover's
starting-with = starting with { $window }
leaves-within = leaves from { $low } to { $high }
depth = depth { $depth }
ordered-for-most-cuts = reordered to skip the most leaves
ordered-for-fewest-cuts = reordered to skip the fewest leaves
best-first = best move first
worst-first = worst move first
ordered-by-previous = ordered by the round before
drawn-for = drawn for { $name } = { $value }

## Results

value = Value { $sign } { $value }.
stopped-at-depth = The search stopped at its depth limit.
no-move = No move is searched.
best-play = Best play: { $line }
guessed-play = At this depth, the search prefers: { $line }.
overruled = That is a mistake: { $name } is proven to be better. This search is too shallow to see it.
best-play-to-chance = Best play: { $line }, and then chance decides.
only-a-bound = It is only a bound, because the true value is not inside the starting window.
earlier-round = At depth { $depth }: { $result }
skipped-leaves = Leaves skipped: { $leaves }.
nothing-skipped = Nothing is skipped.
folded-cuts = Cuts inside the folded subtrees: { $count }.
minimax-reads = Leaves read: { $read }.
both-read = Leaves read: minimax { $all }; alpha-beta { $read }.
each-reads = Leaves read: minimax { $all }; alpha-beta { $read }; alpha-beta in the best order { $fewest }.
uncounted-reads = Leaves read: minimax too many to count; alpha-beta { $read }.
case = If { $when }: MAX's value { $sign } { $value }; { $skipped }.
every-case = For every { $name }: MAX's value { $sign } { $value }; { $skipped }.
case-skips = skipped: { $leaves }
case-skips-nothing = nothing is skipped

## Legends

legend-values = = is an exact value; ≤ and ≥ are only bounds. α and β are given on arrival → on leaving.
legend-values-at-depth = = is the value at this depth; ≤ and ≥ are only bounds on it. α and β are given on arrival → on leaving.
legend-score = Score: { $score }
legend-estimates = {"*"} marks an estimate, or a value that rests on one.
legend-estimates-and-endings = { legend-estimates } A won ending ranks above every estimate, and a lost one below.
legend-wins = W3 is a win for MAX and L3 a loss, 3 plies from the root.
legend-own-wins = W3 is a win and L3 a loss, 3 plies from the root.
legend-star = ★ is the line of best play.
legend-line = The thick line is best play.
legend-lines = The thick line is best play, and a struck branch is skipped.
