"""A* for the domain grid, which stays alive over many instances. Give it {keep_alive}."""

import heapq
import math
import sys

STRAIGHT = [(1, 0), (0, 1), (-1, 0), (0, -1)]
DIAGONAL = [(1, 1), (-1, 1), (-1, -1), (1, -1)]


def solve(rows, steps, start, goal):
    """Returns a shortest path, or None if there is none, and the number of cells expanded."""

    def is_free(x, y):
        return 0 <= y < len(rows) and 0 <= x < len(rows[y]) and rows[y][x] == "."

    costs = {start: 0}
    parents = {}
    queue = [(0, start, None)]
    while queue and goal not in parents:
        _, cell, parent = heapq.heappop(queue)
        if cell in parents:
            continue
        parents[cell] = parent
        x, y = cell
        for dx, dy in steps:
            after = (x + dx, y + dy)
            cost = costs[cell] + math.hypot(dx, dy)
            # A diagonal step may not cut a corner.
            if is_free(*after) and is_free(x + dx, y) and is_free(x, y + dy) and cost < costs.get(after, math.inf):
                costs[after] = cost
                heapq.heappush(queue, (cost + math.dist(after, goal), after, cell))
    if goal not in parents:
        return None, len(parents)
    path = [goal]
    while path[-1] != start:
        path.append(parents[path[-1]])
    return path[::-1], len(parents)


print("#ready", flush=True)
for request in sys.stdin:
    run = dict(word.split("=") for word in request.split())
    with open(run["input"]) as file:
        *rows, moves, ends = file.read().splitlines()
    start, goal = (tuple(map(int, point.split(","))) for point in ends.split())
    path, nodes = solve(rows, STRAIGHT + DIAGONAL if moves == "moves=8" else STRAIGHT, start, goal)
    print(" ".join(f"{x},{y}" for x, y in path or []))
    print(f"nodes = {nodes}", "proven = true" if path else "unsolvable = true", sep="\n", file=sys.stderr, flush=True)
    print("#done", flush=True)
