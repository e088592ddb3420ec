"""`make reopen`: open a stack that its monthly limit has closed."""

import asyncio
import json
import time
from typing import TYPE_CHECKING, NamedTuple

import aiohttp

from scripts.stack import Stack, parser_for_a_stack, plain_errors
from tacit_local.failure import Failure

if TYPE_CHECKING:
    from types_boto3_cloudfront import CloudFrontClient
    from types_boto3_lambda import LambdaClient

POLL_S, POLLS = 5, 360


class Reading(NamedTuple):
    resting: bool
    dollars: float
    limit: float


def run_guard(stack: Stack, reopen: bool = False) -> Reading:
    """Now, rather than when it is next scheduled."""
    outputs = stack.outputs()
    if "GuardFunction" not in outputs:
        raise Failure(f"The {stack} is of a release with no monthly limit. Run make deploy.")
    functions: LambdaClient = stack.session.client("lambda")
    reply = functions.invoke(
        FunctionName=outputs["GuardFunction"], Payload=json.dumps({"reopen": reopen})
    )
    result = json.load(reply["Payload"])
    if "FunctionError" in reply:
        raise Failure(
            f"The guard of the {stack} failed, so its monthly limit may not hold: "
            f"{result.get('errorMessage')}. Its log group is {outputs['LogGroup']}."
        )
    return Reading(**result)


def wait_until_open(stack: Stack) -> None:
    """The guard only asks for it: the site's edges and the socket's throttle follow later."""
    cloudfront: CloudFrontClient = stack.session.client("cloudfront")
    site, socket = stack.resource("Site"), stack.outputs()["SocketUrl"]
    for poll in range(POLLS):
        spread = cloudfront.get_distribution(Id=site)["Distribution"]["Status"] == "Deployed"
        if spread and not asyncio.run(_is_throttled(socket)):
            return
        if poll == 0:
            print("Waiting for AWS to open it everywhere. That can take minutes.", flush=True)
        time.sleep(POLL_S)
    raise Failure(f"The {stack} was told to open, but its site or its socket is still closed.")


async def _is_throttled(socket: str) -> bool:
    try:
        async with asyncio.timeout(30), aiohttp.ClientSession() as web, web.ws_connect(socket):
            return False
    except (aiohttp.ClientError, OSError) as error:
        # Any other fault is for the check that follows to explain.
        return isinstance(error, aiohttp.WSServerHandshakeError) and error.status == 429


def reopen(stack: Stack) -> None:
    limit = run_guard(stack, reopen=True).limit
    wait_until_open(stack)
    print(f"The {stack} is open, with ${limit:.2f} to spend.")
    print(f"To check: .venv/bin/tacit smoke {stack.outputs()['AppUrl']}")


if __name__ == "__main__":
    args = parser_for_a_stack(__doc__).parse_args()
    with plain_errors():
        reopen(Stack(args.stack, args.region))
