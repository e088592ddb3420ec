"""Posting notices to push services.

- An address is checked again here, and only its host and path are used: always https, on port 443.
- http.client follows no redirect, uses no proxy and logs no address.
- Nothing is raised. The log gets the service and the kind of failure, never an error's own words.
"""

import ssl
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from email.utils import parsedate_to_datetime
from functools import cache
from http.client import HTTPResponse, HTTPSConnection
from threading import Lock
from typing import NamedTuple

from tacit import limits
from tacit.codec import to_json
from tacit.ports import Pushed
from tacit.push import Notice, Subscription, address_of
from tacit_aws.wakes import now_ms

TIMEOUT_S = 3.0
"""For each step of a post. A whole round of them is given twice as long."""
_KEPT_S = 7 * 24 * 3600
"""How long a service holds a notice for a phone that is off."""


class _End(NamedTuple):
    """How one notice fared."""

    gone: bool = False
    fault: str = ""
    wait: int | None = None
    """If it is worth another try, how many ms its service asks for."""


class WebPush:
    def __init__(self, key: Callable[[], str], contact: str) -> None:
        """`key` is fetched for the first notice. `contact` is the sender, as https://HOST."""
        self._key = cache(key)
        self._fetching = Lock()
        self._contact = contact

    def push(self, notices: Sequence[tuple[Subscription, Notice]]) -> Pushed:
        pool = ThreadPoolExecutor(len(notices), thread_name_prefix="push")
        posts = [(to, notice, pool.submit(self._deliver, to, notice)) for to, notice in notices]
        pool.shutdown(wait=False)
        wait([post for *_, post in posts], 2 * TIMEOUT_S)
        ends = [
            (to, notice, post.result() if post.done() else _End(fault="no answer"))
            for to, notice, post in posts
        ]
        return Pushed(
            frozenset(to for to, _, end in ends if end.gone),
            tuple(end.fault for *_, end in ends if end.fault),
            tuple((notice.receipt, end.wait) for _, notice, end in ends if end.wait is not None),
        )

    def _deliver(self, to: Subscription, notice: Notice) -> _End:
        if (address := address_of(to.endpoint)) is None:
            return _End(gone=True)
        sending = False
        try:
            from tacit_aws.push import sealing  # Here, so that a bot's wake loads no cryptography.

            if (body := sealing.encrypt(to_json(Notice, notice), to)) is None:
                return _End(gone=True)
            with self._fetching:
                key, hour = self._key(), now_ms() // 3_600_000
            headers = {
                "Authorization": sealing.authorization(key, self._contact, address.host, hour),
                "Content-Encoding": "aes128gcm",
                "Content-Type": "application/octet-stream",
                "Topic": sealing.topic(notice.table, to),
                "TTL": str(_kept_s(notice)),
                "Urgency": "high",
            }
            # On a new connection, since Lambda drops idle ones without a word.
            with closing(connect(address.host)) as connection:
                connection.connect()
                sending = True
                connection.request("POST", address.path, body, headers)
                with connection.getresponse() as response:
                    return _end_of(response, address.host)
        except Exception as error:
            # Silence after a post may be a delivery, so only what never left is tried again.
            fault = f"{address.host}: {type(error).__name__}"
            return _End(fault=fault, wait=None if sending else 0)


def _kept_s(notice: Notice) -> int:
    """A call to the table is of no use the next day."""
    is_call = notice.news is not None and notice.news.what == "called"
    return limits.CALL_EVERY_MS // 1000 if is_call else _KEPT_S


def _end_of(response: HTTPResponse, host: str) -> _End:
    status = response.status
    if status in (404, 410):
        return _End(gone=True)
    if 200 <= status < 300:
        return _End()
    passing = status == 429 or status >= 500
    return _End(fault=f"{host}: {status}", wait=_wait_asked(response) if passing else None)


def _wait_asked(response: HTTPResponse) -> int:
    """Retry-After is in seconds, or is a date."""
    after = response.getheader("Retry-After", "").strip()
    try:
        if after.isdecimal():
            return int(after) * 1000
        return max(0, int(parsedate_to_datetime(after).timestamp() * 1000) - now_ms())
    except (ValueError, OverflowError):
        return 0


def connect(host: str) -> HTTPSConnection:
    return HTTPSConnection(host, 443, timeout=TIMEOUT_S, context=_tls())


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
