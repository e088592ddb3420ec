"""Load, step, save, send: the one path that every runtime runs."""

from tacit.service.exchange import Report, Runtime
from tacit.service.service import Service

__all__ = ["Report", "Runtime", "Service"]
