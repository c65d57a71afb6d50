"""Start etcd and kube-apiserver on loopback. No controller runs, and no node."""

import json
import pathlib
import secrets
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from tests.conformance.server import Server
from tests.conformance.tools import find_tool

_PATIENCE_SECONDS = 180
# These want other objects to exist first, or would call a webhook that a test has stored.
_PLUGINS_OFF = (
    "NamespaceLifecycle,ServiceAccount,Priority,RuntimeClass,"
    "MutatingAdmissionWebhook,ValidatingAdmissionWebhook"
)


@contextmanager
def control_plane(
    folder: pathlib.Path, program: str = "kube-apiserver", flags: dict[str, object] | None = None
) -> Iterator[Server]:
    """`flags` are added to the usual ones, or take their place."""
    port, etcd_port, peer_port = free_ports(3)
    server = Server(port, secrets.token_hex(), folder / "apiserver.crt", folder / "kubeconfig")
    (folder / "tokens.csv").write_text(f"{server.token},tests,tests,system:masters\n")
    server.kubeconfig.touch(0o600)
    server.kubeconfig.write_text(_kubeconfig(server))
    etcd, peer = (f"http://127.0.0.1:{number}" for number in (etcd_port, peer_port))
    log = folder / "log"
    with (
        _running("etcd", _etcd_flags(folder, etcd, peer), log) as store,
        _running(program, _server_flags(folder, etcd, port) | (flags or {}), log) as api,
    ):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not _is_ready(server):
            if time.monotonic() > deadline or (store.poll(), api.poll()) != (None, None):
                raise RuntimeError(f"the API server did not start:\n{log.read_text()[-3000:]}")
            time.sleep(0.2)
        yield server


@contextmanager
def _running(name: str, flags: dict[str, object], log: pathlib.Path) -> Iterator[subprocess.Popen]:
    command = [find_tool(name), *(f"--{flag}={value}" for flag, value in flags.items())]
    with log.open("ab") as output, subprocess.Popen(command, stdout=output, stderr=output) as child:
        try:
            yield child
        finally:
            child.kill()


def _etcd_flags(folder: pathlib.Path, clients: str, peers: str) -> dict[str, object]:
    return {
        "data-dir": folder / "etcd",
        "unsafe-no-fsync": "true",
        "listen-client-urls": clients,
        "advertise-client-urls": clients,
        "listen-peer-urls": peers,
        "initial-advertise-peer-urls": peers,
        "initial-cluster": f"default={peers}",
    }


def _server_flags(folder: pathlib.Path, etcd: str, port: int) -> dict[str, object]:
    key = folder / "apiserver.key"  # the server makes it, with its certificate, before reading it
    return {
        "etcd-servers": etcd,
        "cert-dir": folder,
        "bind-address": "127.0.0.1",
        "advertise-address": "127.0.0.1",
        "secure-port": port,
        "endpoint-reconciler-type": "none",
        "service-cluster-ip-range": "10.96.0.0/12",
        "token-auth-file": folder / "tokens.csv",
        "anonymous-auth": "false",
        "authorization-mode": "AlwaysAllow",
        "service-account-issuer": "tests",
        "service-account-key-file": key,
        "service-account-signing-key-file": key,
        "allow-privileged": "true",
        "disable-admission-plugins": _PLUGINS_OFF,
    }


def _kubeconfig(server: Server) -> str:
    address = f"https://127.0.0.1:{server.port}"
    cluster = {"server": address, "certificate-authority": str(server.certificate)}
    return json.dumps(
        {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "tests", "cluster": cluster}],
            "users": [{"name": "tests", "user": {"token": server.token}}],
            "contexts": [{"name": "tests", "context": {"cluster": "tests", "user": "tests"}}],
            "current-context": "tests",
        }
    )


def _is_ready(server: Server) -> bool:
    with suppress(OSError):
        return server.request("GET", "/readyz").ok
    return False


def free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [listener.getsockname()[1] for listener in held]
