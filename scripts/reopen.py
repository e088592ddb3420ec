"""`make reopen`: open a stack that its monthly limit has closed."""

import json
from typing import TYPE_CHECKING, NamedTuple

from scripts.stack import Stack, parser_for_a_stack, plain_errors
from tacit_local.failure import Failure

if TYPE_CHECKING:
    from types_boto3_lambda import LambdaClient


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


def reopen(stack: Stack) -> None:
    limit = run_guard(stack, reopen=True).limit
    print(f"The {stack} is opening, with ${limit:.2f} to spend. It can take a few minutes.")
    print(f"To check: .venv/bin/tacit smoke {stack.outputs()['AppUrl']}")


if __name__ == "__main__":
    args = parser_for_a_stack(__doc__).parse_args()
    with plain_errors():
        reopen(Stack(args.stack, args.region))
