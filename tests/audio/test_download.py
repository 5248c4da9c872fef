"""The real download worker, against a stand-in for Hugging Face on loopback."""

import asyncio
import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support.client import until
from voicegame_audio.download import REVISIONS, DownloadError, download

pytestmark = pytest.mark.slow
REPOSITORY = "rhasspy/piper-voices"
BODY = bytes(range(250)) * 40_000
CUT = len(BODY) * 8 // 10


class Hub(BaseHTTPRequestHandler):
    """It knows only the pinned revision. `faults` says what goes wrong with each request for the file."""

    def do_HEAD(self):
        is_there = self.path == f"/{REPOSITORY}/resolve/{REVISIONS[REPOSITORY]}/voice.onnx"
        self.answer(200 if is_there else 404, len(BODY))

    def do_GET(self):
        server = self.server
        if not self.path.endswith(".onnx"):
            self.answer(404, 0)
            return
        fault = server.faults.pop(0) if server.faults else ""
        start = int(self.headers["Range"][6:].partition("-")[0])
        server.starts.append(start)
        if fault == "down":
            return
        start = 0 if fault == "no ranges" else start
        self.answer(503 if fault == "busy" else 206 if start else 200, len(BODY) - start)
        body = BODY[::-1] if fault == "damaged" else b"" if fault == "busy" else BODY
        self.wfile.write(body[start : CUT if fault in ("cut", "stalled") else None])
        if fault == "stalled":
            self.rfile.read()

    def answer(self, status, length):
        self.send_response(status)
        self.send_header("Content-Length", str(length))
        self.send_header("ETag", hashlib.sha256(BODY).hexdigest())
        self.send_header("X-Repo-Commit", REVISIONS[REPOSITORY])
        if status == 404:
            self.send_header("X-Error-Code", "EntryNotFound")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.starts, server.faults = [], []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "تنزيل"))
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield server
        server.shutdown()


def kept(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("voice.onnx*") if path.suffix != ".lock"}


@pytest.mark.parametrize("then", [[], ["down", "busy", "down"], ["no ranges"]], ids=str)
async def test_a_download_cut_at_80_percent_asks_only_for_the_rest(hub, tmp_path, then):
    hub.faults, progress = ["cut", *then], []
    await download(REPOSITORY, ["voice.onnx"], progress.append)
    assert hub.starts[0] == 0
    assert set(hub.starts[1:]) == {CUT}
    assert progress == sorted(progress)
    assert progress[-1] == 100
    assert kept(tmp_path) == {"voice.onnx": BODY}


async def test_a_download_goes_on_after_the_game_was_closed_and_is_fetched_once(hub, tmp_path):
    hub.faults = ["stalled"]
    task = asyncio.create_task(download(REPOSITORY, ["voice.onnx"], print))
    await until(lambda: [part.stat().st_size for part in tmp_path.rglob("*.part")] == [CUT])
    task.cancel()
    await asyncio.wait([task])
    assert list(kept(tmp_path)) == ["voice.onnx.part"]
    for _ in range(2):
        await download(REPOSITORY, ["voice.onnx"], print)
    assert hub.starts == [0, CUT]
    assert kept(tmp_path) == {"voice.onnx": BODY}


async def test_a_file_that_arrives_damaged_is_not_kept(hub, tmp_path):
    hub.faults = ["damaged"]
    with pytest.raises(DownloadError, match="network"):
        await download(REPOSITORY, ["voice.onnx"], print)
    assert not kept(tmp_path)


@pytest.mark.usefixtures("hub")
async def test_a_missing_voice_is_told_from_a_bad_connection():
    with pytest.raises(DownloadError, match="missing"):
        await download(REPOSITORY, ["missing.onnx"], print)
