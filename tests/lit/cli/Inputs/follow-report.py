"""usage: follow-report.py REPORT

Does what a bug report says, in the current folder, and fails unless the runs print what it says.
"""
import re
import subprocess
import sys
from pathlib import Path

blocks = re.findall(r"^(`{3,})(\w+)\n(.*?)^\1$", Path(sys.argv[1]).read_text(), re.MULTILINE | re.DOTALL)
module, script, expected, actual = (text for _, _, text in blocks[:4])
Path("bug.mlir").write_text(module)
printed = subprocess.run(["bash", "-c", script], stdout=subprocess.PIPE, text=True).stdout
assert expected != actual
assert printed == expected + actual, f"it says {expected.split()} and {actual.split()}, but got {printed.split()}"
