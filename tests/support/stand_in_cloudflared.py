"""Stands in for `cloudflared tunnel`, with Caddy on loopback as the far end. It calls nothing outside.

In the folder that `STAND_IN_FOLDER` names, a file `down` cuts it off, and a file `broken` stops it starting.
"""

import argparse
import json
import os
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from support.proxies import caddy

VISITOR = "192.0.2.9"


def install(folder, monkeypatch):
    """It becomes the only `cloudflared` that can be found."""
    (program := folder / "bin" / "cloudflared").parent.mkdir()
    tests = Path(__file__).parents[1]
    program.write_text(f'#!/bin/sh\nPYTHONPATH={tests} exec {sys.executable} -m {__name__} "$@"\n')
    program.chmod(0o700)
    monkeypatch.setenv("PATH", str(program.parent))
    monkeypatch.setenv("STAND_IN_FOLDER", str(folder))


def main():
    parser, folder = argparse.ArgumentParser(), Path(os.environ["STAND_IN_FOLDER"])
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    for option in ("--config", "--protocol", "--metrics", "--url"):
        parser.add_argument(option, required=True)
    options = parser.parse_args()
    if (folder / "broken").exists():
        sys.exit(1)
    (folder / "pid").write_text(str(os.getpid()))

    class Metrics(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(503 if self.path == "/ready" and (folder / "down").exists() else 200)
            self.end_headers()
            self.wfile.write(json.dumps({"hostname": url.removeprefix("wss://")}).encode())

    host, port = options.metrics.split(":")
    with caddy(folder, options.url.rpartition(":")[2], VISITOR) as url:
        HTTPServer((host, int(port)), Metrics).serve_forever()


if __name__ == "__main__":
    main()
