"""The core on AWS: DynamoDB, PostToConnection and SQS through boto3; Powertools for logs."""

import gc
import os

ON_LAMBDA = "AWS_LAMBDA_FUNCTION_NAME" in os.environ

if ON_LAMBDA:
    # Starting makes little garbage, and looking for it is slow. See `started`.
    gc.disable()


def started() -> None:
    """Every handler's module ends its start with this. What is loaded by then lives for good."""
    if ON_LAMBDA:
        gc.freeze()
        gc.enable()
