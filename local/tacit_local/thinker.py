"""A process in which bots think: a puzzle comes in, and a move and its cost go out."""

import os
import pickle
import sys
from contextlib import suppress
from time import process_time

from tacit.games.thinking import solve


def main() -> None:
    if sys.platform != "win32":
        os.nice(10)
    with suppress(EOFError, BrokenPipeError):  # The server has ended.
        while True:
            puzzle, began = pickle.load(sys.stdin.buffer), process_time()
            answer = pickle.dumps((solve(puzzle), round((process_time() - began) * 1000)))
            sys.stdout.buffer.write(len(answer).to_bytes(4) + answer)
            sys.stdout.flush()


if __name__ == "__main__":
    main()
