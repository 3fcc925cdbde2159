"""usage: kill-campaign.py TIMES FOLDER COMMAND...

Kills the command alone, at seeded moments after it has saved something more. Each time, all its
processes must end, and the folder must hold every entry and every signature that it held before.
"""
import random
import re
import subprocess
import sys
import time
from pathlib import Path

times, folder, command = int(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:]


def entries():
    return set(folder.glob("corpus/*.mlir"))


def signatures():
    return {re.search("// signature: (.*)", path.read_text())[1] for path in folder.glob("findings/*.mlir")}


def is_alive(session):
    for status in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, _, its_session = status.read_text().rpartition(")")[2].split()[:4]
        except OSError:
            continue
        if int(its_session) == session and state != "Z":
            return True
    return False


def wait_until(condition, what):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, what
        time.sleep(0.01)


for turn in range(times):
    earlier_entries, earlier_signatures = entries(), signatures()
    with subprocess.Popen([*command, f"--seed={turn}"], start_new_session=True) as campaign:
        try:
            wait_until(lambda: entries() != earlier_entries, "it saves nothing")
            # The first kills may come before any finding. The later ones must have one to lose.
            wait_until(lambda: turn < times // 2 or any(folder.glob("findings/*.mlir")), "it finds nothing")
            time.sleep(random.Random(turn).random() / 2)
        finally:
            campaign.kill()
    wait_until(lambda: not is_alive(campaign.pid), "a process outlives the campaign")
    assert entries() > earlier_entries and signatures() >= earlier_signatures
