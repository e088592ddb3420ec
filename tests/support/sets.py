"""Sharing the cases of one test between `make test` and `make test-full`."""

import pytest


def quick_for(*chosen, among):
    """Parameters, of which all but the chosen are slow. A tuple fills several arguments."""
    cases = list(among)
    assert all(case in cases for case in chosen)
    return [
        pytest.param(
            *case if isinstance(case, tuple) else [case],
            marks=() if case in chosen else pytest.mark.slow,
        )
        for case in cases
    ]
