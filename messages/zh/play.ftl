you-play = 你是{ $player }，对手为 { $level } 级（种子 { $seed }）。输入 help 查看帮助。
prompt = { $player }走棋
plays = { $player }走了 { $name }。
must-pass = 你无棋可走，请输入 pass。
legal-moves = 合法着法
nothing-to-undo = 你还没有走过棋，无法悔棋。
try-again = 请重试，或输入 moves、help。
line-too-long = 有一行超过 { $most } 字节；请每行只写一步
hint = 建议走 { $best }。{ $outlook }
hint-estimate = 尚未证明；估计你的分值为 { $guess }。
you-play-proof = 你是{ $player }，对手照着一份证明走棋。输入 help 查看帮助。
you-win = { $verdict }你赢了！
you-lose = { $verdict }你输了。
record = 本局棋谱（solve 可直接读取）：
play-help =
    输入一步着法，或：
      hint   最佳着法，以及谁会赢
      why    最佳着法好在哪里，其他着法又会遇到什么应着
      undo   悔一步棋
      moves  列出合法着法
      quit   结束对局并打印棋谱
