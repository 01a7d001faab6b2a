# The page gets these without their `page-`, and fills in the arguments. Only `$count` may pick a plural.

page-other-language = English
page-comma = ，
page-game = 棋类
page-theme = 切换浅色与深色
page-offline = 服务器没有响应。plyward serve 还在运行吗？
page-bad-address = 无法打开此地址：{ $reason }
page-crashed = 搜索耗尽了内存，或遇到了故障。请换一个小一些的局面。
page-not-fetched = 无法下载引擎的数据。请检查网络后重试。
page-automatic = 自动

## The board

page-board = 棋盘
page-other-moves = 其他着法
page-empty = 空
page-obstacle = 障碍
page-owned = { $player }的 { $name } 号
page-store = { $player }的仓
page-count = { $count } 颗
page-first = 回到开局
page-undo = 悔棋
page-redo = 重做
page-last = 跳到最后
page-pass = 停一手
page-restart = 新对局
page-to-move = { $player }走棋
page-played = { $player }走了 { $move }。
page-badge-win = 胜5
page-badge-draw = 和
page-badge-loss = 败2
page-key-win-in = 胜，5 步终局
page-key-win-by = 胜，领先 4
page-key-draw = 和棋
page-key-loss-in = 败，2 步终局
page-key-loss-by = 败，落后 2
page-key-estimate = 仅为估计

## Analysis

page-analysis = 分析
page-show-values = 显示分值
page-why = 为什么？
page-longer = 再多想一会儿
page-thinking = 思考中…
page-best = 最佳
page-proven = 已证明（双方均走最佳着法）
page-not-proven = 尚未证明
page-estimated-deep = 估计值，深度 { $count } 步
page-moves-exact = { $count } 种着法中 { $exact } 种已算清
page-effort = 节点 { $count } · { $seconds } 秒
page-from-book = 用到了开局库
page-game-over = 对局已结束。
page-no-answer = 未能得到结果
page-try-again = 重试

## The engine

page-play-engine = 人机对弈
page-engine-plays = 引擎执子
page-nobody = 不参与
page-level = 级别
page-engine-thinking = 引擎思考中…
page-engine-paused = 引擎已暂停
page-let-engine-move = 让引擎走棋
page-your-move = 请走棋
page-values-hidden = 分值已隐藏。

## The Position box

page-position = 局面
page-load = 载入
page-paste-help = 如何解读粘贴的内容
page-paste-hint = 粘贴一个局面：着法序列、画出的棋盘、棋谱文件的内容，或命令行能读的任何写法。
page-zero-based = 从 0 开始编号
page-o-first = O 方先走
page-rows-up = 行号自下而上
page-format = 格式
page-open = 打开文件…
page-save-game = 保存棋谱
page-games-in-file = 文件中的对局
page-game-at = { $line }：{ $text }
page-file-empty = 文件里没有局面
page-file-large = 文件超过 { $kilobytes } KB；请只打开其中一部分，或改用命令行
page-unreadable = 无法读取：{ $reason }

## The editor and the explanation

page-examples = 示例
page-shape = 形状
page-root = 根节点
page-cut = 剪枝条件
page-fail = 返回值
page-form = 算法
page-order = 顺序
page-order-given = 按原顺序
page-order-best = 剪枝最多
page-order-worst = 剪枝最少
page-order-previous = 按上一轮结果
page-from = 方向
page-from-left = 从左到右
page-from-right = 从右到左
page-no-limit = 不限
page-deepen = 迭代加深
page-range = 叶节点取值范围
page-assume = 未知叶节点取值
page-step-through = 为什么？逐步演示
page-picture = 博弈树，标出 α-β 搜索读过和跳过的部分
page-practise = 练习
page-quiz = 随机练习题
page-explanation = 讲解
page-view-why = 理由
page-view-steps = α-β 搜索
page-view-quiz = 练习题
page-view-key = 答案
page-back = 返回
page-new-quiz = 换一组题
page-depth = 深度
page-save = 保存
page-close = 关闭

## The moves and their review

page-moves = 棋谱
page-no-moves = 在棋盘上落子，或在下方粘贴棋谱。
page-review = 复盘
page-stop = 停止
page-review-under-way = 正在复盘…
page-turning-points = 转折点
page-other-faults = 其他失误
page-chart = 每步之后的分值：深色表示已证明，红色表示转折点
page-reviewing = 正在复盘：{ $done } / { $count }
page-review-stopped = 复盘已停止：{ $count } 步中只看了最后 { $done } 步。
