"""Scores an answer, and draws it as vis.svg. The arguments are the input file and the output file."""

import math
import sys

SIDE = 1000


def points(words):
    numbers = [int(word) for word in words]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def refuse(reason):
    print(f"Invalid answer: {reason}\nScore = 0")
    sys.exit()


with open(sys.argv[1]) as given, open(sys.argv[2], errors="replace") as answer:
    (_, count), *homes = points(given.read().split())
    try:
        depots = points(answer.read().split())
    except ValueError:
        refuse("expected pairs of whole numbers")

if len(depots) != count:
    refuse(f"expected {count} depots, not {len(depots)}")
if not all(0 <= x <= SIDE and 0 <= y <= SIDE for x, y in depots):
    refuse("a depot lies outside the square")

routes = [(home, min(depots, key=lambda depot: math.dist(home, depot))) for home in homes]
with open("vis.svg", "w") as picture:
    print('<svg xmlns="http://www.w3.org/2000/svg" viewBox="-20 -20 1040 1040" style="background: white">', file=picture)
    for (x, y), (to_x, to_y) in routes:
        print(f'<path d="M{x} {y}L{to_x} {to_y}" stroke="silver"/><circle cx="{x}" cy="{y}" r="4"/>', file=picture)
    for x, y in depots:
        print(f'<rect x="{x - 9}" y="{y - 9}" width="18" height="18" fill="orangered"/>', file=picture)
    print("</svg>", file=picture)
print(f"Score = {round(sum(math.dist(*route) for route in routes))}")
