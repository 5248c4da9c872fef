"""The worker protocol, with a real process at the other end."""

import asyncio

import pytest

from voicegame_audio.worker import WorkerError, start_worker

WORKER = """
import sys, threading
from voicegame_audio.worker import ParentPipe

parent, abandoned = ParentPipe(), threading.Event()

def answer(request):
    print("Libraries print.", flush=True)
    if request == "exit":
        sys.exit(7)
    if request == "wait":
        abandoned.wait()
    return request, abandoned.is_set()

parent.serve(answer, lambda is_abandoned: abandoned.set() if is_abandoned else abandoned.clear())
"""
SECONDS = 60


@pytest.fixture
async def worker(tmp_path, monkeypatch):
    (tmp_path / "repeater.py").write_text(WORKER)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    async with start_worker("repeater") as process:
        yield process


async def test_a_large_message_arrives_whole_whatever_the_worker_prints(worker):
    assert await worker.ask("سارة" * 500_000, SECONDS) == ("سارة" * 500_000, False)


async def test_an_abandoned_request_is_cut_short_and_the_next_is_not(worker):
    first, second = asyncio.Future(), asyncio.Future()
    first.cancel()
    assert await worker.ask("wait", SECONDS, first) == ("wait", True)
    assert await worker.ask("quick", SECONDS, second) == ("quick", False)
    second.cancel()  # Its callback runs only once the next request has been sent.
    assert await worker.ask("x" * 5_000_000, SECONDS) == ("x" * 5_000_000, False)


@pytest.mark.parametrize(("message", "seconds", "exit_code"), [("exit", SECONDS, 7), ("wait", 0.1, None)])
async def test_a_worker_that_exits_or_hangs_is_reported(worker, message, seconds, exit_code):
    with pytest.raises(WorkerError) as raised:
        await worker.ask(message, seconds)
    assert raised.value.exit_code == exit_code


async def test_a_worker_is_ended_even_if_its_stopping_is_cancelled(worker):
    with pytest.raises(WorkerError):
        await worker.ask("wait", 0.1)
    stopping = asyncio.create_task(worker.stop())
    await asyncio.sleep(0)
    stopping.cancel()
    async with asyncio.timeout(SECONDS):
        with pytest.raises(WorkerError):
            await worker.wait()
