"""`make destroy`: ask, then remove the stack, its buckets, its budget and its push key."""

from contextlib import suppress

from botocore.exceptions import WaiterError

from scripts.budget import remove_budget
from scripts.stack import Stack, parser_for_a_stack, plain_errors
from tacit_local.failure import Failure


def destroy(stack: Stack) -> None:
    deployed, has_code = stack.describe() is not None, stack.has_bucket(stack.code_bucket)
    if not deployed and not has_code:
        raise Failure(f"There is no {stack}. Check STACK and REGION.")
    _ask(stack)
    if stack.settings().get("AlertEmail"):
        remove_budget(stack)
    stack.push_key.remove()
    if deployed:
        _delete_stack(stack)
    if has_code:
        _empty(stack, stack.code_bucket)
        stack.s3.delete_bucket(Bucket=stack.code_bucket)
    print(f"The {stack} is gone.")


def _ask(stack: Stack) -> None:
    print(f"This removes the {stack} for good: its address, its tables and its logs.")
    with suppress(EOFError, KeyboardInterrupt):
        if input("Type the stack's name to go on: ").strip() == stack.name:
            return
    raise Failure("That is not the stack's name. Nothing was removed.")


def _delete_stack(stack: Stack) -> None:
    # From its resources, since a stack whose first deploy failed has no outputs.
    resources = stack.cloudformation.describe_stack_resources(StackName=stack.name)
    for resource in resources["StackResources"]:
        bucket = resource.get("PhysicalResourceId")
        if resource["ResourceType"] == "AWS::S3::Bucket" and bucket and stack.has_bucket(bucket):
            _empty(stack, bucket)
    print("Deleting. CloudFront can take several minutes.", flush=True)
    stack.cloudformation.delete_stack(StackName=stack.name)
    try:
        stack.cloudformation.get_waiter("stack_delete_complete").wait(
            StackName=stack.name, WaiterConfig={"Delay": 5, "MaxAttempts": 720}
        )
    except WaiterError as error:
        left = stack.describe()
        why = left.get("StackStatusReason", error) if left else error
        raise Failure(f"The {stack} is not yet gone: {why} Run make destroy again.") from None


def _empty(stack: Stack, bucket: str) -> None:
    for page in stack.s3.get_paginator("list_objects_v2").paginate(Bucket=bucket):
        if items := page.get("Contents"):
            stack.s3.delete_objects(
                Bucket=bucket, Delete={"Objects": [{"Key": item["Key"]} for item in items]}
            )


if __name__ == "__main__":
    args = parser_for_a_stack(__doc__).parse_args()
    with plain_errors():
        destroy(Stack(args.stack, args.region))
