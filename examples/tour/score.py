"""Scores a round trip: its length, or 0 if it does not visit every point once."""

import math
import sys

with open(sys.argv[1]) as given, open(sys.argv[2]) as answer:
    points = [tuple(map(int, line.split())) for line in given.readlines()[1:]]
    order = answer.read().split()

if sorted(order) != sorted(map(str, range(len(points)))):
    print("Score = 0")
else:
    trip = [points[int(stop)] for stop in order]
    print(f"Score = {round(sum(map(math.dist, trip, trip[1:] + trip[:1])))}")
