"""Holds a campaign's index of findings against report.json, and runs its commands."""
import html
import json
import re
import subprocess
from pathlib import Path

report = json.loads(Path("report.json").read_text())
page = Path(report["report"]).read_text()
assert report["findings"]
for finding in report["findings"]:
    row = next(line for line in page.splitlines() if "<a href" in line and finding["replay"] in html.unescape(line))
    assert "<out>" not in row and f"<td>{finding['hits']}<td>" in row and finding["hits"] >= 1
    assert f"<h3 id='{re.findall(r'#(finding-[0-9a-f]+)', row)[0]}'>" in page
    reduced, unreduced = Path(finding["path"]), Path(finding["unreduced"])
    assert unreduced.name == reduced.name and unreduced.stat().st_size > reduced.stat().st_size
    for command in (finding["replay"], finding["replay"].replace("/findings/", "/unreduced/")):
        assert subprocess.run(command, shell=True).returncode == 1
assert len(list(unreduced.parent.iterdir())) == len(report["findings"])
