"""From Chromium's own trace: which frames reached the screen, and when touches reached the page."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from playwright.sync_api import Page

_CATEGORIES = [
    "disabled-by-default-devtools.timeline.frame",
    "blink.user_timing",
    "input.scrolling",
]
_MARK = "traced"


class Frame(NamedTuple):
    """A refresh of the screen for which the page had something new."""

    due_ms: float
    """On the page's own clock."""
    dropped: bool
    """Nothing was presented in time, or an animation on the main thread missed its step."""
    whole: bool
    """Nor did the compositor have to go on without the main thread."""


@dataclass
class Trace:
    frames: list[Frame] = field(default_factory=list)
    holds: list[tuple[float, float]] = field(default_factory=list)
    """When each touch or release was stamped, and how long after that the browser passed it on."""

    def held_ms(self, stamped_ms: float) -> float:
        """DevTools keeps a touch back until the page has presented a frame. A screen does not."""
        return min(ms for when, ms in self.holds if abs(when - stamped_ms) < 1)

    def between(self, start_ms: float, end_ms: float) -> list[Frame]:
        return [frame for frame in self.frames if start_ms <= frame.due_ms < end_ms]


@contextmanager
def traced(page: Page) -> Iterator[Trace]:
    """The trace has its frames once the block has ended."""
    browser, trace = page.context.browser, Trace()
    assert browser is not None
    browser.start_tracing(page=page, categories=_CATEGORIES)
    marked_ms = page.evaluate("(name) => performance.mark(name).startTime", _MARK)
    yield trace
    events = json.loads(browser.stop_tracing())["traceEvents"]
    mark = next(event for event in events if event["name"] == _MARK)
    own = [
        event | {"ms": marked_ms + (event["ts"] - mark["ts"]) / 1000}
        for event in events
        if event["pid"] == mark["pid"]
    ]
    trace.frames, trace.holds = list(_frames(own)), list(_holds(own))


def _holds(events: list[dict[str, Any]]) -> Iterator[tuple[float, float]]:
    stamped = {}
    for event in sorted(events, key=lambda event: event["ms"]):
        if event["name"] == "GenerationToBrowserMain":
            track = event["id2"]["local"]
            if event["ph"] == "b":
                stamped[track] = event["ms"]
            else:
                yield stamped[track], event["ms"] - stamped[track]


def _frames(events: list[dict[str, Any]]) -> Iterator[Frame]:
    """A refresh can have two reports: one for the compositor's part and one for the rest."""
    refreshes = defaultdict(list)
    for event in events:
        if (event["name"], event["ph"]) == ("PipelineReporter", "b"):
            report = event["args"]["frame_reporter"]
            if report["state"] != "STATE_NO_UPDATE_DESIRED":
                refreshes[event["ms"]].append(report)
    for due_ms, reports in refreshes.items():
        states = {report["state"] for report in reports}
        dropped = "STATE_DROPPED" in states or any(each["affects_smoothness"] for each in reports)
        yield Frame(due_ms, dropped, whole=not dropped and "STATE_PRESENTED_ALL" in states)
