"""How rows are shared out, with a stand-in task so that nothing depends on the clock."""

import threading
from contextlib import closing

from command import PATIENCE
from plyward._pools import LocalPool
from plyward._spread import in_order


def test_a_hard_row_holds_up_no_other_row():
    total, hard = 200_000, 50
    done, all_others_done = set(), threading.Event()

    def task(rows, _seat):
        if rows == [hard]:
            assert all_others_done.wait(PATIENCE)
            return rows
        finished = rows[: rows.index(hard)] if hard in rows else rows
        assert done.isdisjoint(finished)
        done.update(finished)
        if len(done) == total - 1:
            all_others_done.set()
        return finished

    with closing(LocalPool(2)) as pool:
        results = [row for run in in_order(pool, task, range(total)) for row in run]
    assert results == list(range(total))
