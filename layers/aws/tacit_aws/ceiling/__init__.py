"""The ceiling on the bill: `meter` prices what was used, and `guard` closes the `doors` on it."""
