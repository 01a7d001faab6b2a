## The page's script fills in the arguments of every message whose id begins with "page-".

needs-script = 此页面需要 JavaScript。
page-watch = 观看
page-practise = 练习
page-restart = 开头
page-back = ‹ 上一步
page-forward = 下一步 ›
page-play = 播放
page-pause = 暂停
page-next-cut = 下一处剪枝
page-finish = 结果
page-zoom-in = 放大
page-zoom-out = 缩小
page-fit = 全图
page-tree = 搜索树
page-progress = 搜索进度
page-cuts = 剪枝
page-how-to-read = 图例
page-marks = ▲ MAX 为直角框，▼ MIN 和 ● 机会节点为圆角框。虚线框表示只是界。粗线是最佳路线，✂ 标出被剪去的分支。
page-keys = 按键：← → 单步，空格播放，C 跳到下一处剪枝，Home 和 End 到首尾；+ − 缩放，F 显示全图，Shift 加方向键平移。可拖动平移，节点下方的按钮可折叠子树。
page-overview = 这是搜索完成后的样子。按“下一步”或“播放”，从头看起。
page-counter = { $number } / { $count }
page-so-far = 暂为 { $value }
page-fold = 折叠 { $name }
page-unfold = 展开 { $name }

## Practice

page-check = 检查
page-clear = 清空
page-task = 在每个被访问的节点上，填写进入时的 α 和 β，以及它返回的倒推值 v。±∞ 可输入 inf 和 -inf。在每个被剪去的分支上按 ✂。
page-minimax-task = 在每个节点上填写它的倒推值 v。
page-too-large = 练习需要能完整显示的树。请换一棵较小的树、更靠后的局面或更小的深度。
page-skip = 剪去 { $name }
page-alpha = 进入 { $name } 时的 α
page-beta = 进入 { $name } 时的 β
page-value = { $name } 返回的倒推值
page-blank = 到目前为止都对。接下来请填写“{ $what }”。
page-wrong = 第一处错误：“{ $what }”应为 { $right }，而不是 { $typed }。{ $why }
page-not-skipped = 第一处错误：{ $name } 不会被剪去。轮到它时，{ $parent } 的 α = { $alpha }，β = { $beta }，而剪枝要求 { $rule }。
page-still-counts = 第一处错误：{ $name } 不会被剪去，因为它仍可能改变 { $parent } 对结果的影响。
page-skip-whole = 第一处错误：{ $name } 应被整个剪去，请在它本身上按 ✂，而不只是它下面的节点。{ $why }
page-wrong-bound = 第一处错误：“{ $what }”应为 { $right }，而不是 { $typed }。节点返回的是它停下时见过的最好值，被剪去的部分它无从知道。{ $why }
page-missed-cut = 第一处错误：{ $name } 应被剪去。{ $why }
page-right = ✓ 全部正确：窗口、倒推值和剪枝都对。
page-verdict = 第 { $number } 题：{ $verdict }
