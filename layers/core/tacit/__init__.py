"""The rules of every game, and of a table. No I/O, clock or global randomness."""
