"""Processes that are not forked, as on Windows, on macOS and from Python 3.14."""

import subprocess
import sys

SCRIPT = """
import multiprocessing
from askew.simulate.fanout import fan_out

multiprocessing.set_start_method("spawn", force=True)
class Own(int): ...
print(fan_out(abs, [-1, -2], "", workers=2), fan_out(abs, [Own(-3), Own(-4)], "", workers=2))
"""


def test_a_script_needs_no_main_guard(tmp_path):
    (script := tmp_path / "script.py").write_text(SCRIPT)
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[1, 2] [3, 4]\n", "")
