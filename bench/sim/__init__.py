"""The real service on a virtual clock, with simulated phones. The tests use it too."""
