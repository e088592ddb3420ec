"""Notices, in a real browser."""
