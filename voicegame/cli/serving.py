"""A public server with its page. It is slow to import."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from voicegame.cli.course import COURSE
from voicegame.server.node import Node, running_node
from voicegame.server.node import NodeOptions as NodeOptions
from voicegame.web.site import serving_page


@asynccontextmanager
async def running_server(options: NodeOptions, *, has_page: bool = True) -> AsyncIterator[Node]:
    """Raises `RefusedError` if it cannot start."""
    async with running_node(options) as node, serving_page(node, COURSE) if has_page else nullcontext():
        yield node
