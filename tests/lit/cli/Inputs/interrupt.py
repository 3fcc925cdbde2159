"""usage: interrupt.py FOLDER COMMAND...

Runs the command until the folder holds a file, then signals its process group as Ctrl-C does.
"""
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

command = subprocess.Popen(sys.argv[2:], start_new_session=True)
while command.poll() is None and not any(Path(sys.argv[1]).glob("*")):
    time.sleep(0.02)
os.killpg(command.pid, signal.SIGINT)
sys.exit(command.wait())
