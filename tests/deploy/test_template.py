"""What cfn-lint cannot know: that the template agrees with the code, and keeps its promises."""

import json
import re
import subprocess

import pytest

from scripts import lambda_python
from scripts.build_layer import LAYERS, NAMES
from tacit_aws.telemetry import NAMESPACE
from tacit_local.aws.template import Context, template
from tacit_local.paths import ROOT
from tests.deploy.roles import granted
from tests.support.links import FILES, PAGES

RESOURCES = template().document["Resources"]
EVERY_FUNCTION = template().document["Globals"]["Function"]


def pins(path):
    return {line for line in path.read_text().splitlines() if line and not line.startswith("#")}


@pytest.mark.parametrize("layer", NAMES)
def test_a_layer_pins_the_versions_that_the_tests_run_on(layer):
    assert pins(LAYERS / layer / "requirements.txt") <= pins(ROOT / "requirements-dev.txt")


def test_layers_are_compiled_by_the_python_that_runs_them():
    assert EVERY_FUNCTION["Runtime"] == f"python{lambda_python.VERSION}"


def test_a_route_is_aimed_at_an_alias_only_once_the_gateway_may_call_it():
    routes = list(map(template().properties, template().names_of("AWS::ApiGatewayV2::Route")))
    assert len(routes) == 3
    for route in routes:
        integration = RESOURCES[re.search(r"{(\w+)}", route["Target"]["Fn::Sub"])[1]]
        permission = template().properties(integration["DependsOn"])
        alias = permission["FunctionName"]["Ref"]
        assert alias.endswith(".Alias")
        uri = integration["Properties"]["IntegrationUri"]["Fn::Sub"]
        assert f"{{{alias.replace('.Alias', 'Aliaslive')}}}" in uri
        assert permission["SourceArn"]["Fn::Sub"].endswith(f"/live/{route['RouteKey']}")


@pytest.mark.parametrize("function", template().names_of("AWS::Serverless::Function"))
def test_a_version_is_published_exactly_when_a_parameter_changes_its_function(function):
    """With one too few, the alias keeps the old value. With one too many, the deploy fails."""
    document = template().document
    inputs = {*document["Parameters"], *document["Conditions"]} - {"EmulatorUrl", "OnAws"}

    def read_by(value):
        return inputs & set(re.findall(r'(?:"Ref": "|"Fn::If": \["|\${)(\w+)', json.dumps(value)))

    properties = dict(template().properties(function))
    version = properties.pop("VersionDescription", "")
    # A version's description is no secret: PassphraseSerial stands in for this one.
    assert read_by(version) == read_by([EVERY_FUNCTION, properties]) - {"Passphrase"}


def test_no_function_saves_a_newer_table_before_commands_can_read_it():
    functions = template().names_of("AWS::Serverless::Function")
    savers = {name for name in functions if ("dynamodb:PutItem", "table/roles") in granted(name)}
    waits = {RESOURCES[name].get("DependsOn") for name in savers - {"CommandFunction"}}
    assert waits == {f"CommandFunctionAlias{EVERY_FUNCTION['AutoPublishAlias']}"}


def test_a_wake_is_not_delivered_again_while_it_may_still_be_running():
    assert template().properties("WakeQueue")["VisibilityTimeout"] > EVERY_FUNCTION["Timeout"]


def test_whatever_costs_money_when_idle_needs_an_email_address():
    charged = [
        resource
        for resource in RESOURCES.values()
        if resource["Type"].startswith("AWS::CloudWatch::")
    ]
    assert {resource.get("Condition") for resource in charged} == {"Watched"}


@pytest.mark.slow
def test_the_template_lints_in_every_commercial_region_that_has_websocket_apis():
    # Here, since cfn-lint takes seconds to import.
    from cfnlint.api import ManualArgs, lint_file
    from cfnlint.helpers import REGIONS
    from cfnlint.schema import PROVIDER_SCHEMA_MANAGER

    regions = [
        region
        for region in REGIONS
        if not region.startswith(("cn-", "us-gov-", "us-iso", "eu-iso", "eusc-"))
        and "AWS::ApiGatewayV2::Api" in PROVIDER_SCHEMA_MANAGER.get_resource_types(region)
    ]
    assert {"eu-north-1", "us-east-1", "ap-east-1"} < set(regions)
    assert lint_file(ROOT / "template.yaml", ManualArgs(regions=regions)) == []


def test_the_guard_can_price_every_function_by_its_own_memory():
    functions = map(template().properties, template().names_of("AWS::Serverless::Function"))
    assert [function for function in functions if "MemorySize" in function] == []


def test_no_concurrency_is_reserved_as_a_new_account_has_none_to_spare():
    functions = map(template().properties, template().names_of("AWS::Serverless::Function"))
    assert "Concurren" not in json.dumps([EVERY_FUNCTION, *functions])


def test_every_function_has_an_errors_alarm_and_every_alarm_is_in_the_guide():
    alarms = {n: template().properties(n) for n in template().names_of("AWS::CloudWatch::Alarm")}
    watched = [a["Dimensions"][0]["Value"] for a in alarms.values() if a["MetricName"] == "Errors"]
    assert watched == [{"Ref": name} for name in template().names_of("AWS::Serverless::Function")]
    guide = (ROOT / "docs/hosting/aws.md").read_text()
    assert [name for name in alarms if f"`{name}`" not in guide] == []


def test_the_dashboard_shows_exactly_the_metrics_that_the_core_counts():
    body = json.loads(template().properties("Dashboard")["DashboardBody"]["Fn::Sub"])
    lines = [line for widget in body["widgets"] for line in widget["properties"]["metrics"]]
    core = "".join(path.read_text() for path in (LAYERS / "core" / "tacit").rglob("*.py"))
    counted = set(re.findall(r'(?:counts\[|\.fault\()"(\w+)"', core))
    assert {line[1] for line in lines if line[0] == NAMESPACE} == counted


def test_cloudfront_gives_the_page_only_for_a_path_that_names_no_file():
    code, paths = template().properties("DeepLinks")["FunctionCode"], [*PAGES, *FILES, "/sw.js"]
    call = f"for (const uri of {json.dumps(paths)}) console.log(handler({{request: {{uri}}}}).uri)"
    keys = subprocess.check_output(["node", "-e", code + call], text=True).split()
    assert keys == ["/index.html"] * len(PAGES) + [*FILES, "/sw.js"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "https://app.invalid"}, 200),
        ({"origin": "https://app.invalid"}, 200),
        ({"Origin": "https://own.invalid"}, 200),
        ({}, 200),
        ({"Origin": "https://app.invalid.elsewhere.invalid"}, 403),
        ({"Origin": "http://app.invalid"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://socket.invalid", "Host": "socket.invalid"}, 403),
    ],
)
def test_a_deployed_socket_lets_in_only_its_own_page_and_scripts(monkeypatch, headers, status):
    monkeypatch.setenv("APP_ORIGIN", "https://own.invalid https://app.invalid")
    handler = template().module("ConnectFunction").handler
    assert handler({"headers": headers}, Context("connect", "1")) == {"statusCode": status}
