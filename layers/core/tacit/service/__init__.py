"""Load, step, save, send: the one path that every host runs."""

from tacit.service.exchange import Host, Report
from tacit.service.service import Service

__all__ = ["Host", "Report", "Service"]
