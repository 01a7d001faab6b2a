no-moves = 局面 { $position } 既无走法也无结果；请给它一个结果，或加一步“停着”
margin-out-of-range = 有一局的分差为 { $margin }；分差须在 ±{ $limit } 以内
contradiction = 游戏的各个钩子在局面 { $position } 上互相矛盾；请用游戏检查器检查
too-deep = 有一条变化超过 { $limit } 步；请确认游戏会结束，或限定深度
more-memory = { $surface ->
       *[command] 请调大 --memory
        [python] 请调大 memory=
        [page] 请换一个小一些的局面
    }
too-many-positions = 内存不够，逆向分析最多只能列出 { $limit } 个局面；{ more-memory }，或改用优化搜索（tuned）
out-of-memory = 内存不够，无法沿一条长达 { $plies } 步的变化继续搜索；{ more-memory }
no-key = 游戏实现了 `key_bits` 却没有实现 `key`，所有局面的键都会相同；请实现 `key`，或去掉 `key_bits`
stopped = 搜索提前停止（{ $stop ->
        [time] 时间用完
        [nodes] 达到节点上限
        [depth] 达到深度上限
       *[cancelled] 已取消
    }）
no-level = { $text } 不是有效的等级；请用 1 到 10 的整数
no-features = 游戏没有列出任何特征，无从学习；请实现 `features`
feature-out-of-range = 游戏列出了编号为 { $feature } 的特征；特征须从 0 起编号，且小于 { $limit }
wrong-weights = 这些权重是在 { $game } 上学到的，其规则或特征与本游戏不同；请在本游戏上重新训练
not-weights = 这不是 plyward 的权重文件；权重文件由训练生成
weights-too-new = 权重的格式版本为 { $version }，出自更新的 plyward；请升级，或重新训练
weights-damaged = 权重文件不完整或已损坏；请重新复制，或重新训练
