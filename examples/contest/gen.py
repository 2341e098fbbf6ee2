"""Writes the cases of the contest into in/. The argument is how many.

The contest: n homes lie in a square of 1000 by 1000. Place k depots, so that the distances from
each home to its nearest depot add up to as little as possible.

A case is the line "n k", and then "x y" for each home. An answer is "x y" for each depot.
"""

import pathlib
import random
import sys

SIDE = 1000


def case(seed):
    dice = random.Random(seed)
    homes, depots = dice.randint(20, 200), dice.randint(3, 12)
    towns = [(dice.uniform(0, SIDE), dice.uniform(0, SIDE)) for _ in range(dice.randint(3, 12))]
    lines = [f"{homes} {depots}"]
    for _ in range(homes):
        x, y = (min(SIDE, max(0, round(dice.gauss(centre, 70)))) for centre in dice.choice(towns))
        lines.append(f"{x} {y}")
    return "\n".join(lines) + "\n"


folder = pathlib.Path("in")
folder.mkdir(exist_ok=True)
for number in range(int(sys.argv[1])):
    (folder / f"{number:04}.txt").write_text(case(number))
