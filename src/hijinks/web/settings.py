"""How a server is set up, and which names it answers to."""

from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

# No website can own a name that ends in one of these, so none can be rebound to this server.
_PRIVATE_SUFFIXES = (".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal", ".test")


@dataclass(frozen=True)
class Settings:
    address: str = "http://127.0.0.1:8000"
    """Where players reach the server. Links and QR codes use it when the page was opened as localhost."""
    other_hosts: Sequence[str] = ()
    community: bool = False
    """Whether any visitor may create a table."""
    proxied: bool = False
    """Whether visitors come through a proxy or a tunnel, and so can look local."""

    def answers_to(self, host: str) -> bool:
        name = host_name(host)
        return bool(name) and ("." not in name or name.endswith(_PRIVATE_SUFFIXES) or _is_ip(name) or self._lists(name))

    def is_own_origin(self, origin: str, host: str) -> bool:
        """A proxy may rewrite the Host header, so the public address counts too."""
        return origin == self.address or origin.partition("://")[2] == host

    def _lists(self, name: str) -> bool:
        return name == urlsplit(self.address).hostname or name in map(str.lower, self.other_hosts)


def host_name(host: str) -> str:
    """A Host header without its port."""
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def is_loopback(name: str) -> bool:
    return name == "localhost" or (_is_ip(name) and ip_address(name).is_loopback)


def _is_ip(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
