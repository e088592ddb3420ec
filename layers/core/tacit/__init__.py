"""The rules of every game and of the tables they are played at. No I/O, clock or global randomness."""
