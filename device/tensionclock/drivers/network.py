"""The address at which a phone can reach the box."""

import socket

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_everywhere(host: str) -> bool:
    return host in _EVERYWHERE


def from_here(host: str) -> str:
    return _EVERYWHERE.get(host, host)


def address(host: str, port: int) -> str:
    """Empty while there is no network. Ask each time, since Wi-Fi comes and goes."""
    if not is_everywhere(host):
        return url(host, port)
    import psutil

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    for name, addresses in psutil.net_if_addrs().items():
        for found in addresses:
            local = found.address.startswith(("127.", "169.254."))
            if name in up and found.family == socket.AF_INET and not local:
                return url(found.address, port)
    return ""
