"""usage: kill.py TIMES OUTPUT CHECK COMMAND...

Kills the command at moments that are spread over its run. Each time, the output makes
CHECK OUTPUT exit 1, and nothing else is left in its folder under a name that ends in .mlir.
"""
import shlex
import subprocess
import sys
import time
from pathlib import Path

times, output, check, command = int(sys.argv[1]), Path(sys.argv[2]), shlex.split(sys.argv[3]), sys.argv[4:]
start = time.monotonic()
subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
whole = time.monotonic() - start

sizes = []
for turn in range(times):
    output.unlink(missing_ok=True)
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None and not output.exists():
            time.sleep(0.001)
        time.sleep(whole * turn / times)
        process.kill()
    assert list(output.parent.glob("*.mlir")) == [output]
    replay = subprocess.run([*check, output], capture_output=True, text=True)
    assert replay.returncode == 1, replay.stdout + replay.stderr
    sizes.append(output.stat().st_size)
print("sizes:", *sizes)
