import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from command import PATIENCE

SCRIPT = """
import games, plyward
try:
    print("searching", flush=True)
    {call}
except KeyboardInterrupt:
    print(plyward.solve("tictactoe", "XOX/OXO/...").value)
"""


@pytest.mark.parametrize(
    "call",
    [
        "plyward.solve('gomoku', threads=1)",
        "plyward.solve('gomoku', threads=2)",
        "plyward.solve('gomoku', algorithm='minimax')",
        "plyward.analyze('gomoku', time='1h')",
        "plyward.solve_many('gomoku', ['start'] * 5)",
        "plyward.solve(games.Endless())",
        "plyward.solve_many(games.Endless(), [(), (1,)])",
        "plyward.check(games.Endless(), positions=10**9)",
    ],
)
def test_ctrl_c_stops_a_search_and_leaves_the_package_usable(call):
    words = [sys.executable, "-c", SCRIPT.format(call=call)]
    with subprocess.Popen(words, cwd=Path(__file__).parent, stdout=subprocess.PIPE) as child:
        try:
            assert child.stdout.readline() == b"searching\n"
            time.sleep(0.4)
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=PATIENCE)[0] == b"3\n"
        finally:
            child.kill()
