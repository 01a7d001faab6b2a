"""The `plyward` command, which is the same code as the Rust binary."""

import signal
import sys

from . import _native


def main() -> int:
    # Python's own handler only sets a flag, which the command would never look at.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command(["plyward", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
