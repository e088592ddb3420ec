"""How the `tacit` command gives up."""


class Failure(Exception):
    """Printed as it is, with no traceback: it names the cause and what to do."""
