cannot-use = 无法使用 { $file }
no-place-for = 无法写入 { $file }；请指定一个已有文件夹中的文件
one-file-twice = { $file } 被同时用于两处；请各用一个文件
checkpoint-of-one = 一个检查点只对应一个局面，而文件里有多个；请逐个求解，或改用可以续跑的 plyward-label

positions-proven = 证明已含 { $positions } 个局面
positions-checked = 已检查 { $positions } 个局面，约占这个策略的 { $percent }%
positions-solved = { $total } 个局面中已完成 { $done } 个
proof-written = 已写入 { $file }（{ $bytes } 字节）：{ $claim }。
proof-holds = { $file } 成立。在 { $subject } 中，{ $claim }。
proof-checked = 仅凭规则检查了 { $positions } 个局面，用时 { $time }。
book-written = 已写入 { $file }，共 { $total } 个局面。
book-unfinished = { $file } 已完成 { $total } 个局面中的 { $done } 个。再运行一次即可继续。
