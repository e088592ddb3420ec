"""`tacit serve --aws`: the handlers with their deployed adapters, on moto."""

import asyncio
import io
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager, redirect_stdout
from dataclasses import replace
from functools import partial
from logging import StreamHandler
from random import Random
from typing import TYPE_CHECKING

import boto3
from aiohttp import web

from tacit.service import Service
from tacit_aws.telemetry import logger
from tacit_aws.wiring import Settings, aws_runtime
from tacit_local import log
from tacit_local.aws.gateway import LIFETIME_S, Gateway, serve_post
from tacit_local.aws.moto_stack import create_stack, moto_server, store_push_key
from tacit_local.aws.template import template
from tacit_local.sockets import Sockets

if TYPE_CHECKING:
    from types_boto3_sqs import SQSClient


@asynccontextmanager
async def moto_runtime(
    sockets: Sockets,
    push_key: str,
    push_contact: str,
    rng: Random,
    origins: Collection[str],
    passphrase: str,
) -> AsyncIterator[Gateway]:
    with _cloudwatch(), moto_server():
        async with _management_api(sockets) as connections_url:
            session = boto3.Session()
            named = create_stack(template(), session)
            named |= store_push_key(session, push_key, push_contact)
            named |= {"CONNECTIONS_URL": connections_url, "TACIT_PASSPHRASE": passphrase}
            settings = Settings.model_validate(named)
            runtime = replace(aws_runtime(settings, session), rng=rng)
            functions = template().functions(Service(runtime), origins)
            gateway = Gateway(functions, sockets, partial(runtime.store.load, "health"))
            wakes = gateway.serve_wakes(_wakes(session.client("sqs"), settings.queue_url))
            tasks = list(map(asyncio.create_task, (wakes, sockets.close_when_stale(LIFETIME_S))))
            try:
                yield gateway
            finally:
                for task in tasks:
                    task.cancel()
                await gateway.finish()


@asynccontextmanager
async def _management_api(sockets: Sockets) -> AsyncIterator[str]:
    """Moto's own never answers 410. This one is on a loopback port that --lan does not open."""
    management = web.Application()
    management.router.add_post("/@connections/{connection}", partial(serve_post, sockets))
    runner = web.AppRunner(management, access_log=None, shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


class _Lines(io.TextIOBase):
    """Takes a whole line at each write, so that no two threads' lines are mixed."""

    def write(self, text: str) -> int:
        if line := text.rstrip():
            log.write(line)
        return len(text)


@contextmanager
def _cloudwatch() -> Iterator[None]:
    """What the handlers log, and the metrics that they print, go to the server's log."""
    handler = logger.registered_handler
    assert isinstance(handler, StreamHandler)
    with redirect_stdout(_Lines()) as lines:
        handler.setStream(lines)
        yield


async def _wakes(queue: "SQSClient", url: str) -> AsyncIterator[str]:
    """It polls briefly, since moto's long poll keeps a core busy."""
    while True:
        reply = await asyncio.to_thread(queue.receive_message, QueueUrl=url, MaxNumberOfMessages=10)
        for message in reply.get("Messages", []):
            yield message["Body"]
            receipt = message["ReceiptHandle"]
            await asyncio.to_thread(queue.delete_message, QueueUrl=url, ReceiptHandle=receipt)
        await asyncio.sleep(0.2)
