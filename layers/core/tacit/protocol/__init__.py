"""What phones and tables say to each other. docs/clients/protocol.md is the guide."""

VERSION = 1
OLDEST_VERSION = 1
"""The oldest `v` that the server still speaks."""
