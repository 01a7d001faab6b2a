## Words

sentence-gap = {""}
list-gap = 、
chance = 机会
move = 走法 { $name }
move-of = { $parent } 的{ $name }
the-root = 根节点
window = α = { $alpha }，β = { $beta }
moves = { $count } 个走法
leaves = { $count ->
        [1] 1 个叶子
       *[other] { $digits } 个叶子
    }
skipped = 已剪去
skipped-with = 已剪去，{ $leaves }
folded-with = 已折叠，读取了 { $leaves }

## Cuts

cut-number = {"["}剪枝 { $number }]
cut-kind = {"["}{ $end }剪枝]
kind-of-cut = （{ $end }剪枝）
labelled-cut = { $end }剪枝：{ $why }
cut = { $name } 的值{ $worth }，而{ $cause }，{ $result }。
at-least = 至少为 { $value }
at-most = 至多为 { $value }
even-if = { $worth }（即使余下的叶子都是 { $rest }）
rival-has = {" "}{ $rival } 在 { $ancestor } 处经由 { $through } 已能得到 { $limit }
window-gives = 初始窗口已保证 { $rival } 得到 { $limit }
end-from-move = 它的 { $end } 为 { $limit }（在 { $ancestor } 处经由 { $through } 得到）
end-from-start = 它的 { $end } 为 { $limit }（来自初始窗口）
chance-needs = 它不越过 { $end } = { $limit }，机会节点 { $ancestor } 就影响不了结果
range-ends = 没有叶子能越过 { $end } = { $limit }
cut-result = { $count ->
        [0] 但 { $name } 已没有走法可剪
       *[other] 所以剪去 { $name } 余下的 { $count } 个走法
    }
deep-cut = 这是深层剪枝：{ $ancestor } 比 { $name } 高 { $levels } 层。

## Steps

arrives = 搜索来到 { $name }（{ $role }）。
starts = 搜索从 { $name }（{ $role }）开始，{ $window }。
inherits = { $name }（{ $role }）继承 { $parent } 当前的窗口：{ $window }。
inherits-negated = { $name }（{ $role }）得到 { $parent } 的窗口取负并对调的结果：{ $window }。
opens = { $name }（{ $role }）无论取何值都会计入 { $parent } 的期望，所以窗口完全打开：{ $window }。
under-chance = { $name }（{ $role }）的窗口是能让 { $parent } 仍影响结果的取值范围：{ $window }。
was-set = { $end } 是在 { $ancestor } 处经由 { $through } 得到的。
reads-leaf = 读取叶子（{ $name }）：{ $value }。
reads-estimate = { $name } 已到深度上限，静态估值为 { $value }。
reads-repetition = { $name } 重复了先前的局面，按和棋计：{ $value }。
for-min = 对轮到走的 MIN 来说，就是 { $value }。
gets = { $name } 从 { $from } 得到 { $got }，{ $effect }。
negated = { $name }（它的 { $value } 取负）
weighs = 概率为 { $probability }，加权和累计为 { $sum }
alpha-rises = 是目前最好的，α 升到 { $best }
beta-falls = 是目前最好的，β 降到 { $best }
window-stays = 是目前最好的，但对 { $role } 来说不优于 { $end } = { $held }，窗口不变
best-so-far = 是目前最好的
no-better = 对 { $role } 来说不优于已有的 { $best }，一切不变
run-searched = 又搜索了 { $name } 的 { $count } 个走法，其中没有它的最佳走法。
returns = { $name } 返回 { $value }。
returns-highest = { $name } 返回它得到的最大值 { $value }。
returns-lowest = { $name } 返回它得到的最小值 { $value }。
returns-mean = { $name } 返回各子节点的期望值 { $value }。
returns-end = { $name } 的最好结果 { $seen } 在窗口之外，fail-hard 返回窗口的端点 { $value }。
returns-own-end = { $name } 的最好结果 { $seen } 没有改变它的 { $end }，所以返回 { $end } = { $value }。
is-exact = 这是它准确的倒推值。
is-value-at-depth = 这是它在这一深度下的值。
rests-on-estimate = 这个倒推值依赖于静态估值。
is-upper-bound = 这只是上界：它的倒推值至多为 { $value }。
is-lower-bound = 这只是下界：它的倒推值至少为 { $value }。

## Headings

alpha-beta = α-β 剪枝
minimax = 极小极大搜索
negamax = 负极大值搜索
title = { $method }：{ $subject }
title-of-tree = { $method }：博弈树
round = 深度 { $depth }
players-are = MAX：{ $first }，MIN：{ $second }
at-root = 根节点为 { $role }
left-to-right = 从左到右
right-to-left = 从右到左
cut-when = { $rule } 时剪枝
each-returns-own-end = MAX 返回 α，MIN 返回 β
each-returns-alpha = 每个节点返回自己的 α
for-the-mover = 叶子按 MAX 计，其余的值按行棋方计
starting-with = 初始窗口 { $window }
leaves-within = 叶子取值在 { $low } 到 { $high } 之间
depth = 深度 { $depth }
ordered-for-most-cuts = 已按剪枝最多的顺序重排
ordered-for-fewest-cuts = 已按剪枝最少的顺序重排
best-first = 最好的走法在前
worst-first = 最差的走法在前
ordered-by-previous = 按上一轮的结果排序
drawn-for = 图中取 { $name } = { $value }

## Results

value = 根节点的倒推值 { $sign } { $value }。
stopped-at-depth = 搜索止于深度上限。
no-move = 没有搜索任何走法。
best-play = 最佳路线：{ $line }
guessed-play = 在这一深度下，搜索选择：{ $line }。
overruled = 这是错着：已证明 { $name } 更好。这次搜索太浅，看不到这一点。
best-play-to-chance = 最佳路线：{ $line }，此后由机会决定。
only-a-bound = 真实值不在初始窗口之内，所以只得到一个界。
earlier-round = 深度为 { $depth } 时：{ $result }
skipped-leaves = 剪去的叶子：{ $leaves }。
nothing-skipped = 没有发生剪枝。
folded-cuts = 折叠的子树中还有 { $count } 处剪枝。
minimax-reads = 读取的叶子数：{ $read }。
both-read = 读取的叶子数：极小极大 { $all }；α-β { $read }。
each-reads = 读取的叶子数：极小极大 { $all }；α-β { $read }；最佳顺序下的 α-β { $fewest }。
uncounted-reads = 读取的叶子数：极小极大多到无法计数；α-β { $read }。
case = 若 { $when }：根节点的倒推值 { $sign } { $value }；{ $skipped }。
every-case = 无论 { $name } 取何值：根节点的倒推值 { $sign } { $value }；{ $skipped }。
case-skips = 剪去 { $leaves }
case-skips-nothing = 没有剪枝

## Legends

legend-values = = 表示准确的倒推值，≤ 和 ≥ 只是界。α 和 β 按“进入时 → 离开时”标注。
legend-values-at-depth = = 表示这一深度下的倒推值，≤ 和 ≥ 只是它的界。α 和 β 按“进入时 → 离开时”标注。
legend-score = 分值：{ $score }
legend-estimates = {"*"} 表示静态估值，或依赖于静态估值的值。
legend-estimates-and-endings = { legend-estimates }已获胜的终局高于一切估值，已落败的终局低于一切估值。
legend-wins = W3 表示 MAX 在距根 3 步时获胜，L3 表示落败。
legend-own-wins = W3 表示在距根 3 步时获胜，L3 表示落败。
legend-star = ★ 标出最佳路线。
legend-line = 粗线是最佳路线。
legend-lines = 粗线是最佳路线，划掉的分支已被剪去。
