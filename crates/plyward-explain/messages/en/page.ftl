## The page's script fills in the arguments of every message whose id begins with "page-".

needs-script = This page needs JavaScript.
page-watch = Watch
page-practise = Practise
page-restart = Start
page-back = ‹ Back
page-forward = Next ›
page-play = Play
page-pause = Pause
page-next-cut = Next cut
page-finish = Result
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-fit = Fit
page-tree = The search tree
page-progress = Step of the search
page-cuts = Cuts
page-how-to-read = How to read it
page-marks = ▲ MAX has square corners, and ▼ MIN and ● chance round ones. A dashed border is a bound. The thick line is best play, and ✂ marks a skipped branch.
page-keys = Keys: ← → step, Space plays, C goes to the next cut, Home and End; + − zoom, F fits, Shift with an arrow pans. Drag to pan; the button under a node folds it.
page-overview = This is the finished search. Press Next or Play to follow it from the start.
page-counter = { $number } of { $count }
page-so-far = so far { $value }
page-fold = Fold { $name }
page-unfold = Unfold { $name }

## Practice

page-check = Check
page-clear = Clear
page-task = At each node that is visited, fill in the α and β that it arrives with, and the value v that it returns. Type inf and -inf for ±∞. Press ✂ on each branch that is skipped.
page-minimax-task = At each node, fill in its value v.
page-too-large = Practice needs a tree that fits the page whole. Take a smaller tree, a later position or a smaller depth.
page-skip = Skip { $name }
page-alpha = α on arriving at { $name }
page-beta = β on arriving at { $name }
page-value = the value that { $name } returns
page-blank = Right so far. Next, fill in { $what }.
page-wrong = First wrong step: { $what } is { $right }, not { $typed }. { $why }
page-not-skipped = First wrong step: { $name } is not skipped. When its turn comes, { $parent } has α = { $alpha } and β = { $beta }, and a cut needs { $rule }.
page-still-counts = First wrong step: { $name } is not skipped, since it could still change what { $parent } means for the result.
page-missed-cut = First wrong step: { $name } should be skipped. { $why }
page-skip-whole = First wrong step: { $name } should be skipped as a whole, so press ✂ on it, and not only on what is below it. { $why }
page-wrong-bound = First wrong step: { $what } is { $right }, not { $typed }. A node returns the best that it had seen when it stopped, and cannot know what it skipped. { $why }
page-right = ✓ All right: every window, value and cut.
page-verdict = Exercise { $number }: { $verdict }
