"""A referee for `gauntlet match --referee 'python3 referee.py {p1} {p2} {seed}'`.

The game: coins lie in a row, and the players take turns to take one from either end. Each turn a
bot reads the row as one line of numbers, and answers "left" or "right". The richer player wins.
"""

import random
import select
import shlex
import subprocess
import sys
import time

COINS = 15
MOVE_SECONDS = 5


def ask(bot, row):
    """Returns the bot's answer, which is empty if the bot is late or has ended."""
    try:
        bot.stdin.write((" ".join(map(str, row)) + "\n").encode())
    except BrokenPipeError:
        return ""
    line = b""
    deadline = time.monotonic() + MOVE_SECONDS
    while not line.endswith(b"\n"):
        is_ready = select.select([bot.stdout], [], [], max(0, deadline - time.monotonic()))[0]
        piece = bot.stdout.read(4096) if is_ready else b""
        if not piece:
            return ""
        line += piece
    return line.decode(errors="replace").strip()


def play(bots, row):
    """Returns the scores. A bot with no legal move gets -1, so it loses and the referee goes on."""
    scores = [0, 0]
    for turn in range(len(row)):
        seat = turn % 2
        answer = ask(bots[seat], row)
        if answer not in ("left", "right"):
            print(f"player {seat + 1} gave no legal move: {answer!r}", file=sys.stderr)
            scores[seat] = -1
            break
        scores[seat] += row.pop(0 if answer == "left" else -1)
    return scores


def main():
    first, second, seed = sys.argv[1:]
    bots = [
        subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        for command in (first, second)
    ]
    print(*play(bots, random.Random(int(seed)).choices(range(1, 100), k=COINS)))
    for bot in bots:
        bot.kill()


main()
