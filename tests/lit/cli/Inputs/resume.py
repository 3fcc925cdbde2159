"""usage: resume.py SECONDS alone|all COMMAND...

Runs the command, and continues each of its processes that stops, after so many seconds. With `all`,
its other processes are paused meanwhile too. Fails if none ever stops.
"""
import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path


def states_in(session: int) -> dict[int, str]:
    states = {}
    for status in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            state, _, _, its_session = status.read_text().rpartition(")")[2].split()[:4]
            if int(its_session) == session:
                states[int(status.parent.name)] = state
    return states


def send(processes: list[int], number: signal.Signals) -> None:
    for process in processes:
        with contextlib.suppress(ProcessLookupError):
            os.kill(process, number)


pauses = 0
with subprocess.Popen(sys.argv[3:], start_new_session=True) as command:
    while command.poll() is None:
        time.sleep(0.05)
        states = states_in(command.pid)
        if "T" in states.values():
            pauses += 1
            paused = [process for process, state in states.items() if state == "T" or sys.argv[2] == "all"]
            send(paused, signal.SIGSTOP)
            time.sleep(float(sys.argv[1]))
            send(paused, signal.SIGCONT)
assert pauses != 0, "no process stopped"
sys.exit(command.returncode)
