"""Seats, lobby and presence. Knows no game by name, and does no I/O."""
