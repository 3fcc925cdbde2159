"""usage: leaves-nothing.py SIGNAL|none COMMAND...

Runs the command, whose tool adds the id of each process that it starts to the file `started`. Once
there is one, the command's process group gets the signal. Fails if any of them outlives the command.
"""
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

started = Path("started")


def wait_until(condition: Callable[[], bool], problem: str) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, problem
        time.sleep(0.01)


def survivors() -> list[str]:
    return [process for process in started.read_text().split() if Path("/proc", process).exists()]


started.write_text("")
with subprocess.Popen(sys.argv[2:], start_new_session=True) as command:
    wait_until(lambda: started.read_text() != "", "the tool starts nothing")
    if sys.argv[1] != "none":
        os.killpg(command.pid, signal.Signals[sys.argv[1]])
if sys.argv[1] == "none":
    assert not survivors(), "a process outlives the command"
    sys.exit(command.returncode)
wait_until(lambda: not survivors(), "a process outlives the command")
