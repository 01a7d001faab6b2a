## Proofs

not-a-proof = 这不是 plyward 的证明文件；证明文件用 UTF-8 编码，第一行含有 "format":"plyward proof"
proof-too-new = 证明的格式版本为 { $version }，出自更新的 plyward；请升级后再读取
proof-header = 第 1 行不是完整的证明文件头；其中须有游戏、局面、走棋方、一方或双方各一个策略，以及节点数
proof-line = 第 { $line } 行不是证明的 { $nodes } 个节点之一；文件不完整或已损坏，请重新复制
proof-long-line = 第 { $line } 行太长，内存放不下；请确认这是证明文件，或者{ more-memory }
proof-cut-short = 文件不完整：应有 { $nodes } 个节点，只有 { $found } 个；请重新复制
proof-too-large = 内存放不下这份证明；{ more-memory }
not-in-proof = 证明里没有这个局面的着法；它只为自己一方走棋，且对局须一直遵循它的策略
shared-move-name = 两步不同的着法都写作 { $name }，证明无法区分；请给它们不同的名字
flaw-at-start = 证明不成立：{ $cause }
flaw-after = 证明不成立：走了 { $line } 之后，{ $cause }
flaw-mover = 它所证明的局面轮到另一方走棋
flaw-ending = 终局的结果不如它所声称的
flaw-cycle = 对局可以无限循环，算作和棋，不如它所声称的
flaw-no-move = 它没有给出合法的着法
flaw-no-reply = 它没有给出应着

## Books and checkpoints

not-a-book = 这不是 plyward 的开局库或检查点；请换一个文件
book-too-new = 文件的格式版本为 { $version }，出自更新的 plyward；请升级，或换一个文件
book-damaged = 文件不完整或已损坏；请重新复制，或换一个文件
wrong-book = 它属于 { $game } 的局面 { $position }，与这里的规则或局面不同；请换一个文件
book-too-large = 内存只够做 { $plies } 步的开局库；请减少步数，或者{ more-memory }
