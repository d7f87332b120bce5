"""Calls Main's solution on the JSON lines of one file, and writes what it returns to another."""
import json
import sys

from Main import solution

with open(sys.argv[1], encoding="utf-8") as lines:
    arguments: list = [json.loads(line) for line in lines]
returned: object = solution(*arguments)
with open(sys.argv[2], "w", encoding="utf-8") as result:
    json.dump(returned, result)
