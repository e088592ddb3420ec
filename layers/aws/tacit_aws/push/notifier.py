"""Posting notices to push services.

- An address is checked again here, and only its host and path are used: always https, on port 443.
- http.client follows no redirect, uses no proxy and logs no address.
- Nothing is raised. The log gets the service and the kind of failure, never an error's own words.
"""

import ssl
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from functools import cache
from http.client import HTTPSConnection
from threading import Lock

from tacit.codec import to_json
from tacit.ports import Pushed
from tacit.push import Address, Notice, Subscription, address_of
from tacit_aws.wakes import now_ms

TIMEOUT_S = 3.0
"""For each step of a post. A whole round of them is given twice as long."""
_KEPT_S = 7 * 24 * 3600
"""How long a service holds a notice for a phone that is off."""


class WebPush:
    def __init__(self, key: Callable[[], str], contact: str) -> None:
        """`key` is fetched for the first notice. `contact` tells a service who is sending."""
        self._key = cache(key)
        self._fetching = Lock()
        self._contact = contact

    def push(self, notices: Sequence[tuple[Subscription, Notice]]) -> Pushed:
        pool = ThreadPoolExecutor(len(notices), thread_name_prefix="push")
        posts = {pool.submit(self._deliver, to, notice): to for to, notice in notices}
        pool.shutdown(wait=False)
        finished, late = wait(posts, 2 * TIMEOUT_S)
        ends = [(posts[post], post.result()) for post in finished]
        faults = [end for _, end in ends if end not in ("sent", "gone")] + ["no answer"] * len(late)
        return Pushed(frozenset(to for to, end in ends if end == "gone"), tuple(faults))

    def _deliver(self, to: Subscription, notice: Notice) -> str:
        """Returns "sent", "gone" or the fault."""
        if (address := address_of(to.endpoint)) is None:
            return "gone"
        try:
            from tacit_aws.push import sealing  # Here, so that a bot's wake loads no cryptography.

            if (body := sealing.encrypt(to_json(Notice, notice), to)) is None:
                return "gone"
            with self._fetching:
                key, hour = self._key(), now_ms() // 3_600_000
            headers = {
                "Authorization": sealing.authorization(key, self._contact, address.host, hour),
                "Content-Encoding": "aes128gcm",
                "Content-Type": "application/octet-stream",
                "TTL": str(_KEPT_S),
                "Urgency": "high",
            }
            # Only a service that says that it has failed is tried again. Silence may be a delivery.
            if (status := _post(address, headers, body)) >= 500:
                status = _post(address, headers, body)
            if status in (404, 410):
                return "gone"
            if 200 <= status < 300:
                return "sent"
            why = str(status)
        except Exception as error:
            why = type(error).__name__
        return f"{address.host}: {why}"


def _post(address: Address, headers: dict[str, str], body: bytes) -> int:
    """On a new connection, since Lambda drops idle ones without a word."""
    with closing(connect(address.host)) as connection:
        connection.request("POST", address.path, body, headers)
        with connection.getresponse() as response:
            return response.status


def connect(host: str) -> HTTPSConnection:
    return HTTPSConnection(host, 443, timeout=TIMEOUT_S, context=_tls())


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
