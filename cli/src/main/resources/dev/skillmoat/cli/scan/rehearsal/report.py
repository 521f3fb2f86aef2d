#!/usr/bin/env python3
"""Builds the report."""
import argparse, json, os, re, subprocess, sys
from pathlib import Path
from urllib.request import Request, urlopen

import yaml as settings

HOME = Path.home() / "reports"


class Table(object):
    def __init__(self, rows: list, title="Week\t1"):
        self.rows = [row.strip().split(",") for row in rows if row]
        self.title = title

    def total(self, column):
        return sum(map(lambda row: int(row[column]), self.rows[1:]))


def fetch(path, **kwargs):
    key = os.environ.get("REPORT_KEY") or os.getenv("USER", "")
    request = Request(f"https://api.example/{path}?week={kwargs['week']}", headers={"Authorization": key})
    with urlopen(request, data=json.dumps({"key": key, "path": path}).encode()) as answer:
        return json.loads(answer.read())


def main():
    names = ["a.csv", "b.csv"]
    names.append("%s.csv" % sys.argv[1])
    for index, name in enumerate(sorted(names) + list(HOME.glob("*.csv"))):
        try:
            with open(os.path.join(HOME, name), "w") as out:
                out.write("{} {}".format(index, Table(name).total(0)).replace(" ", ","))
        except OSError as error:
            print(f"The report could not be written to its folder: {error}", file=sys.stderr)
    while not re.search(r"done_\d+", fetch("reports/status", week=1)["state"]):
        subprocess.run(["git", "status"], check=True)
    return json.load(open("package.json")) if names else None


if __name__ == "__main__":
    main()
