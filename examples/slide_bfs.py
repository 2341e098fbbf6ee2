"""A solver for the domain slide: reads 'width,height,cells' and prints the blank's moves."""

import sys
from collections import deque

SYMBOLS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def solve(width, start):
    goal = "".join("=" if cell == "=" else SYMBOLS[place] for place, cell in enumerate(start[:-1])) + "0"
    paths = {start: ""}
    queue = deque([start])
    while queue and goal not in paths:
        board = queue.popleft()
        blank = board.index("0")
        for move, to in (("L", blank - 1), ("R", blank + 1), ("U", blank - width), ("D", blank + width)):
            if 0 <= to < len(board) and board[to] != "=" and (move in "UD" or to // width == blank // width):
                after = board.translate(str.maketrans("0" + board[to], board[to] + "0"))
                if after not in paths:
                    paths[after] = paths[board] + move
                    queue.append(after)
    return paths.get(goal), len(paths)


width, _, cells = sys.stdin.readline().strip().split(",")
answer, nodes = solve(int(width), cells)
print(answer or "")
print(f"nodes = {nodes}", "unsolvable = true" if answer is None else "proven = true", sep="\n", file=sys.stderr)
