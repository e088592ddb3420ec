"""`tacit serve --aws`: the handlers with their deployed adapters, on moto."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

import boto3
from aiohttp import web

from tacit_aws import wiring
from tacit_local.events import queue_event
from tacit_local.gateway import Gateway
from tacit_local.moto_stack import create_stack, moto_server
from tacit_local.template import Function, Template

if TYPE_CHECKING:
    from types_boto3_sqs import SQSClient


@asynccontextmanager
async def moto_host(gateway: Gateway, template: Template) -> AsyncIterator[None]:
    # Moto's own Management API never answers 410, so the gateway serves it, on a loopback port of
    # its own that --lan does not open.
    management = web.Application()
    management.router.add_post("/@connections/{connection}", gateway.serve_post)
    runner = web.AppRunner(management, access_log=None, shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()

    with moto_server():
        session = boto3.Session()
        os.environ.update(create_stack(template, session))
        os.environ["CONNECTIONS_URL"] = f"http://127.0.0.1:{runner.addresses[0][1]}"
        wiring.service()
        stopping = asyncio.Event()
        trigger = asyncio.create_task(
            _trigger(session.client("sqs"), gateway, template.queue_function(), stopping)
        )
        try:
            yield
        finally:
            stopping.set()
            await trigger
            await gateway.finish()
            await runner.cleanup()


async def _trigger(
    queue: "SQSClient", gateway: Gateway, function: Function, stopping: asyncio.Event
) -> None:
    """Lambda's SQS trigger. It polls briefly, since moto's long poll keeps a core busy."""
    url = os.environ["WAKE_QUEUE_URL"]
    while not stopping.is_set():
        reply = await asyncio.to_thread(queue.receive_message, QueueUrl=url, MaxNumberOfMessages=10)
        for message in reply.get("Messages", []):
            gateway.invoke(function, queue_event(message["Body"]))
            receipt = message["ReceiptHandle"]
            await asyncio.to_thread(queue.delete_message, QueueUrl=url, ReceiptHandle=receipt)
        await asyncio.sleep(0.2)
