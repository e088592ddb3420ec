"""This machine's address on the Wi-Fi."""

from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "utun", "tun", "tailscale")


def lan_addresses() -> list[str]:
    """The likeliest first: a real interface, in the range that home routers use."""
    found = [
        (adapter.nice_name.startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    return [address for *_, address in sorted(found)]
