"""One TLS context for every client and connection.

Left alone, urllib3 parses the whole CA bundle again for each new connection, at tens of
milliseconds of CPU, and the first update to a table opens one connection for each phone.
"""

from functools import cache
from ssl import SSLContext
from typing import Any

from botocore.httpsession import create_urllib3_context, get_cert_path


def share_tls(client: Any) -> None:
    """botocore has no setting for this. It is pinned, and test_posts.py watches it."""
    http = client._endpoint.http_session
    http._manager.connection_pool_kw["ssl_context"] = _trusting(get_cert_path(http._verify))


@cache
def _trusting(bundle: str) -> SSLContext:
    context: SSLContext = create_urllib3_context()
    context.load_verify_locations(bundle)
    # What urllib3 would load is already there.
    context.load_verify_locations = lambda *_: None  # type: ignore[method-assign]
    return context
