"""The interface that every game implements, and one folder per game."""
