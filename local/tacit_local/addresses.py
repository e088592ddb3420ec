"""Addresses from outside: the one that an owner types, and the one that a player comes from."""

import re
from collections.abc import Collection
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from yarl import URL

from tacit_local.failure import Failure

Network = IPv4Network | IPv6Network
LOOPBACK = (ip_network("127.0.0.0/8"), ip_network("::1"))
_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*|[0-9a-f:]+")


def read_origin(typed: str) -> URL:
    """As a browser would spell it in an Origin header. A bare name means https."""
    text = typed.strip()
    try:
        url = URL(text if "://" in text else f"https://{text}")
        host = (url.raw_host or "").removesuffix(".")
        if url.scheme not in ("http", "https") or url.port == 0 or not _HOST.fullmatch(host):
            raise ValueError
    except ValueError:
        raise Failure(f"{typed!r} is not an address like https://play.example.org.") from None
    origin = url.origin().with_host(host)
    if url.raw_path_qs.strip("/") or url.fragment or url.user or url.password:
        raise Failure(f"{typed!r} has more than a name in it. Tacit needs all of {origin}.")
    return origin


def source_address(
    peer: str | None, proxies: Collection[Network], forwarded: str = ""
) -> str | None:
    """What the limits count, unless it is a trusted proxy that has named nobody.

    A proxy puts it last in `forwarded`. Whatever is before, the player wrote.
    """
    try:
        address = ip_address(peer or "")
        if any(address in network for network in proxies):
            address = ip_address(forwarded.rpartition(",")[2].strip())
    except ValueError:
        return None
    if isinstance(address, IPv6Address):
        # One home or phone is given a whole /64.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
