"""Prints NMBR 9's tiles for the trainer: a number and a drawing for each distinct turn."""

from tacit.games.nmbr9.tiles import NUMBERS, distinct_turns, shape

if __name__ == "__main__":
    for number in NUMBERS:
        for turns in distinct_turns(number):
            print(number, "/".join(shape(number, turns)))
