"""Each function as Lambda enters it: `handler(event, context)`, with only its settings."""

import json
import os
import subprocess
import sys

import pytest

from tacit_aws.store import DynamoStore
from tacit_aws.wakes import now_ms, wake_message
from tacit_local.aws.events import Caller, queue_event
from tacit_local.aws.template import Context, template


def test_the_deployed_handlers_share_a_table_through_their_settings(stack, dynamodb, monkeypatch):
    for name, value in (stack | {"CONNECTIONS_URL": os.environ["AWS_ENDPOINT_URL"]}).items():
        monkeypatch.setenv(name, value)

    def invoke(function, event):
        return template().module(f"{function}Function").handler(event, Context(function, "1"))

    store, ana = DynamoStore(dynamodb, stack["TABLE_NAME"]), Caller("c1", "192.0.2.1", now_ms())
    create = {"v": 1, "type": "create", "id": "1", "token": "a" * 24, "game": "tower", "name": "A"}
    assert invoke("Command", ana.message("$default", json.dumps(create), now_ms()))
    link = dynamodb.get_item(TableName=stack["TABLE_NAME"], Key={"pk": {"S": "connection#c1"}})
    code = link["Item"]["code"]["S"]
    invoke("Wake", queue_event(wake_message(code, now_ms())))
    assert store.load(code).version == 1
    assert invoke("Disconnect", ana.disconnect(1001, now_ms())) == {"statusCode": 200}
    assert store.load(code).version == 2


def test_importing_the_layer_on_lambda_leaves_the_collector_on():
    program = "import gc, tacit_aws.wiring; assert gc.isenabled()"
    on_lambda = os.environ | {"AWS_LAMBDA_FUNCTION_NAME": "command"}
    assert subprocess.run([sys.executable, "-c", program], env=on_lambda).returncode == 0


@pytest.mark.parametrize("function", ["Command", "Wake"])
def test_a_cold_start_imports_no_cryptography(stack, function):
    program = f"""
import sys
from tacit_local.aws.template import template
template().module("{function}Function")
assert "tacit_aws.wiring" in sys.modules
assert not {{"cryptography", "http_ece", "py_vapid"}} & set(sys.modules)
"""
    settings = {"AWS_LAMBDA_FUNCTION_NAME": function, "PUSH_KEY_PARAMETER": "/key"}
    settings["CONNECTIONS_URL"] = os.environ["AWS_ENDPOINT_URL"]
    run = subprocess.run([sys.executable, "-c", program], env=os.environ | stack | settings)
    assert run.returncode == 0
