"""The `tacit` command: the whole stack on one machine, and tools for records and deployments."""
