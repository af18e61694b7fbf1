"""A UGI bot for ultimate:won=closed. It plays random games after each move until its time is nearly up.

    inarow rate ultimate:won=closed -p "ugi:python3 examples/bots/search.py" --clock 5s+0.05s
"""
import math
import random
import sys
import time

GAME = "ultimate:won=closed,tiebreak=none"
LINES = (0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124)
# Nine places are nine bits, whether they are the squares of a board or the boards of the game.
HAS_LINE = [any(bits & line == line for line in LINES) for bits in range(512)]
GAPS = [[place for place in range(9) if not bits >> place & 1] for bits in range(512)]


def read_move(name):
    """A square such as e5, as a board and a place in it, both from 0 at the top left."""
    column, row = ord(name[0]) - ord("a"), 9 - int(name[1])
    return row // 3 * 3 + column // 3, row % 3 * 3 + column % 3


def write_move(move):
    board, place = move
    return "abcdefghi"[board % 3 * 3 + place % 3] + str(9 - board // 3 * 3 - place // 3)


class Position:
    def __init__(self):
        self.marks = [[0] * 9, [0] * 9]
        self.won = [0, 0]
        self.closed = 0
        self.forced = None
        self.turn = 0

    def copy(self):
        other = Position()
        other.marks, other.won = [marks[:] for marks in self.marks], self.won[:]
        other.closed, other.forced, other.turn = self.closed, self.forced, self.turn
        return other

    def moves(self):
        if HAS_LINE[self.won[1 - self.turn]]:
            return []
        boards = GAPS[self.closed] if self.forced is None else [self.forced]
        ours, theirs = self.marks
        return [(board, place) for board in boards for place in GAPS[ours[board] | theirs[board]]]

    def play(self, move):
        board, place = move
        ours, theirs = self.marks[self.turn], self.marks[1 - self.turn]
        ours[board] |= 1 << place
        if HAS_LINE[ours[board]]:
            self.won[self.turn] |= 1 << board
        if HAS_LINE[ours[board]] or not GAPS[ours[board] | theirs[board]]:
            self.closed |= 1 << board
        self.forced = None if self.closed >> place & 1 else place
        self.turn = 1 - self.turn


def play_out(position, move):
    """The points that the mover gets from one random game after this move."""
    me, game = position.turn, position.copy()
    game.play(move)
    while moves := game.moves():
        game.play(random.choice(moves))
    return 0.5 + (HAS_LINE[game.won[me]] - HAS_LINE[game.won[1 - me]]) / 2


def seconds_for(turn, words):
    """A twentieth of the clock, and the increment, but never so much that the move is late."""
    limits = dict(zip(words[::2], map(int, words[1::2])))
    left, increment = limits.get(f"p{turn + 1}time", math.inf), limits.get(f"p{turn + 1}inc", 0)
    most = limits.get("movetime", 1000 if left == math.inf else math.inf)
    return min(0.8 * most, left / 20 + increment, left / 4) / 1000


def think(position, seconds):
    deadline = time.monotonic() + seconds
    # Each move starts with one drawn game, so that no mean is ever 0 or 1.
    points = dict.fromkeys(position.moves(), 0.5)
    games = dict.fromkeys(points, 1)
    nodes = 0
    while time.monotonic() < deadline:
        nodes += 1
        # UCB1 tries the moves that look good, and now and then those that have had few games.
        move = max(games, key=lambda m: points[m] / games[m] + math.sqrt(math.log(nodes) / games[m]))
        points[move] += play_out(position, move)
        games[move] += 1
    move = max(games, key=lambda m: (games[m], points[m]))
    score = round(400 * math.log10(points[move] / (games[move] - points[move])))
    say(f"info depth 1 score cp {score} nodes {nodes} pv {write_move(move)}")
    say(f"bestmove {write_move(move)}")


def say(line):
    print(line, flush=True)


position = Position()
for line in sys.stdin:
    command, *words = line.split() or [""]
    if command == "ugi":
        say(f"option name GameSpec type string default {GAME}\nugiok")
    elif command == "setoption" and words[-1] != GAME:
        say(f"info string error: I play only {GAME}")
    elif command == "isready":
        say("readyok")
    elif command == "position" and words[0] != "startpos":
        say("info string error: I play only from the empty board")
    elif command == "position":
        position = Position()
        for name in words[2:]:
            position.play(read_move(name))
    elif command == "go":
        think(position, seconds_for(position.turn, words))
    elif command == "quit":
        break
