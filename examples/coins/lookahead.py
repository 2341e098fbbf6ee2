"""A bot for referee.py that looks some moves ahead: `python3 lookahead.py [DEPTH]`."""

import sys

DEPTH = int(sys.argv[1]) if len(sys.argv) > 1 else 6


def leads(row, depth):
    """Returns the mover's lead after taking the left coin and the right coin, by negamax."""
    return row[0] - best_lead(row[1:], depth - 1), row[-1] - best_lead(row[:-1], depth - 1)


def best_lead(row, depth):
    return max(leads(row, depth)) if row and depth > 0 else 0


for line in sys.stdin:
    left, right = leads([int(word) for word in line.split()], DEPTH)
    print("left" if left >= right else "right", flush=True)
