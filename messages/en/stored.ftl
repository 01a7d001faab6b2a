cannot-use = cannot use { $file }
no-place-for = cannot write { $file }; name a file in a folder that exists
one-file-twice = { $file } is named for two jobs; give each a file of its own
checkpoint-of-one = a checkpoint is of one position, and the file has several; solve them one at a time, or label the file with plyward-label, which resumes

positions-proven = { $positions } positions in the proof
positions-checked = { $positions } positions checked, about { $percent }% of this strategy
positions-solved = { $done } of { $total } positions
proof-written = Wrote { $file } ({ $bytes } bytes): { $claim }.
proof-holds = { $file } holds. In { $subject }, { $claim }.
proof-checked = Checked { $positions } positions in { $time }, by the rules alone.
book-written = Wrote { $file }, with { $total } positions.
book-unfinished = { $file } has { $done } of { $total } positions so far. Run this again to go on.
