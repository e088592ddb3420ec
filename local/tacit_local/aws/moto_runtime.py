"""`tacit serve --aws`: the handlers with their deployed adapters, on moto."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

import boto3
from aiohttp import web

from tacit_aws.wiring import Settings, aws_runtime
from tacit_local.aws.moto_stack import create_stack, moto_server, store_push_key
from tacit_local.aws.template import template
from tacit_local.backend import Backend
from tacit_local.sockets import Sockets

if TYPE_CHECKING:
    from types_boto3_sqs import SQSClient


@asynccontextmanager
async def moto_runtime(
    sockets: Sockets, rng: Random, push_key: str = "", contact: str = ""
) -> AsyncIterator[Backend]:
    # Moto's own Management API never answers 410, so ours is served, on a loopback port of
    # its own that --lan does not open.
    management = web.Application()
    management.router.add_post("/@connections/{connection}", sockets.serve_post)
    runner = web.AppRunner(management, access_log=None, shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()

    try:
        with moto_server():
            session = boto3.Session()
            named = create_stack(template(), session)
            named["CONNECTIONS_URL"] = f"http://127.0.0.1:{runner.addresses[0][1]}"
            if push_key:
                named |= store_push_key(session, push_key, contact)
            settings = Settings.model_validate(named)
            runtime = replace(aws_runtime(settings, session), rng=rng)
            yield Backend(runtime, _wakes(session.client("sqs"), settings.queue_url))
    finally:
        await runner.cleanup()


async def _wakes(queue: "SQSClient", url: str) -> AsyncIterator[str]:
    """It polls briefly, since moto's long poll keeps a core busy."""
    while True:
        reply = await asyncio.to_thread(queue.receive_message, QueueUrl=url, MaxNumberOfMessages=10)
        for message in reply.get("Messages", []):
            yield message["Body"]
            receipt = message["ReceiptHandle"]
            await asyncio.to_thread(queue.delete_message, QueueUrl=url, ReceiptHandle=receipt)
        await asyncio.sleep(0.2)
