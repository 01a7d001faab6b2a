why-title = 为什么？{ $game }
why-comma = 、
why-and-more = { $moves } 及另外 { $count } 步
why-best = 最佳着法是 { $name }。
why-wins = 已证明 { $name } 必胜。是否有赢得更好的着法，尚未证明。
why-resists = { $player }怎么走都会输，没有比 { $name } 更好的着法。
why-all-lose = { $player }怎么走都会输。
why-looks-best = { $name } 看起来最好，但这只是估计：这里的胜负尚未证明。
why-first-move = 首选着法
why-defences = 走 { $played } 之后{ $player }的各种着法，最好的在前
why-others = 其他着法
why-moves-of = 走 { $name } 之后，{ $player }的各种着法：
why-answered = { $player }应以 { $answer }。{ $result }。
why-result = { $result }。
why-guessed = { $result }；尚未证明。
why-further = 从这里继续
why-ask-again = 要从这里继续，请对这个局面再问一次：{ $subject }

## Proofs, checkpoints and books

claim-value = 对{ $player }的分值为 { $range }
claim-wins = { $player }必胜，{ $value }
claim-draw = 结果是和棋
proof-of-other-game = 这份证明属于 { $game }；请改用那个游戏
proof-stopped = { $cause }，证明尚未完成；请放宽限制，或用检查点保存进度
proof-stopped-kept = { $cause }，证明尚未完成；再运行一次即可从检查点继续
keeps-only-tuned = 只有优化搜索（tuned）能保存或分派工作；请不要指定算法
