"""`tacit serve` as a subprocess."""

from bench.server import Server

__all__ = ["Server"]
