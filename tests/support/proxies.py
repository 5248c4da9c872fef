"""The manual's own examples for Caddy and nginx, run by the real programs, with TLS on loopback."""

import re
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from support.postgres import free_port
from support.sound_card import wait_for

DOCS = Path(__file__).parents[2] / "docs"
DOMAIN, UPSTREAM = "mafia.example.org", "127.0.0.1:8765"


def example(language):
    return re.search(rf"```{language}\n(.*?)```", (DOCS / "club-server.md").read_text("utf-8"), re.DOTALL)[1]


def make_certificate(folder):
    """For localhost. A client trusts it through `SSL_CERT_FILE`."""
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=DNS:localhost"
    files = ["-out", folder / "fullchain.pem", "-keyout", folder / "privkey.pem"]
    subprocess.run([*make.split(), *files], check=True, capture_output=True)
    return str(folder / "fullchain.pem")


@contextmanager
def caddy(folder, upstream, visitor=""):
    """Yields its URL. With `visitor`, it says that everybody comes from that address."""
    port, site = free_port(), example("caddyfile")
    forwarded = f" {{\nheader_up X-Forwarded-For {visitor}\n}}" if visitor else ""
    site = site.replace(UPSTREAM, f"127.0.0.1:{upstream}{forwarded}")
    own = f"localhost:{port} {{\nbind 127.0.0.1\ntls {folder}/fullchain.pem {folder}/privkey.pem"
    (folder / "Caddyfile").write_text("{\nadmin off\nauto_https off\n}\n" + site.replace(f"{DOMAIN} {{", own))
    with _running(folder, port, "caddy", "run") as url:
        yield url


@contextmanager
def nginx(folder, upstream):
    port, site = free_port(), example("nginx").replace(UPSTREAM, f"127.0.0.1:{upstream}")
    site = site.replace("443", f"127.0.0.1:{port}").replace(f"/etc/letsencrypt/live/{DOMAIN}", str(folder))
    paths = "".join(
        f"{kind}_temp_path temp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    main = "daemon off; master_process off; pid pid; events {}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {paths} {site} }}")
    with _running(folder, port, "/usr/sbin/nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr") as url:
        yield url


@contextmanager
def _running(folder, port, *command):
    def is_listening():
        assert process.poll() is None, (folder / "proxy.log").read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    tethered = [sys.executable, "-m", "voicegame.cli.end_with_parent", *command]
    home = {"HOME": str(folder), "PATH": "/usr/bin:/bin"}
    with (
        (folder / "proxy.log").open("w") as log,
        subprocess.Popen(tethered, cwd=folder, env=home, stdin=subprocess.PIPE, stderr=log) as process,
    ):
        wait_for(is_listening)
        yield f"wss://localhost:{port}"
