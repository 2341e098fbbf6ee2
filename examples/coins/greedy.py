"""A bot for referee.py that takes the larger coin."""

import sys

for line in sys.stdin:
    row = [int(word) for word in line.split()]
    print("left" if row[0] >= row[-1] else "right", flush=True)
