import gc
import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("TACIT_EXAMPLES", 300)),
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Every test has the time-out of pyproject.toml, and a slow one a longer one."""
    for item in items:
        if item.get_closest_marker("slow"):
            item.add_marker(pytest.mark.timeout(600))


def pytest_collection_finish():
    """Or the collector goes through all that has been imported, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)
