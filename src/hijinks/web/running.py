"""Listening on a port, and finding the address at which phones can reach it."""

import errno
import mimetypes
import socket
from collections.abc import Sequence
from ipaddress import ip_address

import ifaddr
import uvicorn
from fastapi import FastAPI

from hijinks.errors import Refusal
from hijinks.web.live.wire import Wire

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL_ADAPTERS = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "virtualbox",
    "vmnet",
    "vmware",
    "hyper-v",
    "tun",
    "utun",
)


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                f"Port {port} is in use, perhaps by another Hijinks. Stop that, or pick one with --port."
            ) from None
        raise Refusal(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_address() -> str:
    """This computer's address on the home network, preferring real adapters and the ranges that routers use."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    return min(found)[-1] if found else "127.0.0.1"


def run(app: FastAPI, listener: socket.socket, proxies: Sequence[str]) -> None:
    """`proxies`, like this computer, are believed about who their visitors are."""
    # Windows' registry often calls scripts plain text, which browsers refuse as modules.
    mimetypes.add_type("text/javascript", ".js")
    config = uvicorn.Config(
        app,
        lifespan="on",
        log_level="warning",
        access_log=False,  # addresses hold invites
        server_header=False,
        forwarded_allow_ips=["127.0.0.1", "::1", *proxies],
        ws=Wire,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])
