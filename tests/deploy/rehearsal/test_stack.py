"""The real make deploy and make destroy, on ministack. Each deploy ends with its own smoke test."""

import json
import time
from urllib.error import HTTPError

import boto3
import pytest

from scripts.reopen import run_guard
from scripts.stack import Stack
from tacit_aws.push.keys import public_file
from tacit_local.app_files import addressed
from tacit_local.aws.stats import counted
from tacit_local.aws.template import template
from tacit_local.failure import Failure
from tacit_local.paths import app_dir
from tests.deploy.rehearsal.stacks import deploy, fetch, make, resources
from tests.support.sockets import Socket

EMAIL = "operator@tacit.invalid"


def inventory():
    listings = [
        ("s3", "list_buckets", "Buckets"),
        ("dynamodb", "list_tables", "TableNames"),
        ("sqs", "list_queues", "QueueUrls"),
        ("lambda", "list_functions", "Functions"),
        ("lambda", "list_layers", "Layers"),
        ("logs", "describe_log_groups", "logGroups"),
        ("ssm", "describe_parameters", "Parameters"),
        ("iam", "list_roles", "Roles"),
        ("apigatewayv2", "get_apis", "Items"),
    ]
    session = boto3.Session()
    return {
        key: len(getattr(session.client(service), call)().get(key, []))
        for service, call, key in listings
    }


@pytest.fixture(scope="module")
def watched(ministack):
    return deploy("watched", f"SET=AlertEmail={EMAIL}")


def test_an_email_address_turns_on_the_alarms_and_the_dashboard(watched):
    expected = {*template().names_of("AWS::CloudWatch::Alarm"), "Dashboard", "Alerts"}
    assert expected <= set(resources(watched))
    (budget,) = boto3.client("budgets").describe_budgets(AccountId=watched.account)["Budgets"]
    assert float(budget["BudgetLimit"]["Amount"]) == 10


def test_cloudfront_gives_a_table_link_the_page_with_its_headers(watched):
    socket_origin = f"wss://{resources(watched)['Socket']}.execute-api.us-east-1.amazonaws.com"
    with fetch(watched, "/t/BCDFG.") as page:
        built = (app_dir() / "index.html").read_bytes()
        assert page.read() == addressed(built, watched.outputs()["AppUrl"]) != built
    assert page.headers["Cache-Control"] == "no-cache"
    policy = template().content_security_policy(socket_origin)
    assert page.headers["Content-Security-Policy"] == policy
    assert page.headers["X-Content-Type-Options"] == "nosniff"


def test_cloudfront_lets_hashed_files_be_kept_and_invents_none(watched):
    script = next((app_dir() / "assets").glob("*.js"))
    with fetch(watched, f"/assets/{script.name}") as found:
        assert "immutable" in found.headers["Cache-Control"]
    # S3 answers 404 to whoever may list the bucket. The emulator answers 403 regardless.
    with pytest.raises(HTTPError, match=r"40[34]"):
        fetch(watched, "/assets/gone-1234.js")


def test_the_app_can_be_uploaded_alone(watched):
    watched.s3.delete_object(Bucket=watched.outputs()["AppBucket"], Key="config.json")
    run = make("upload", "STACK=watched")
    assert run.returncode == 0, run.stdout
    with fetch(watched, "/config.json") as config:
        assert json.load(config) == {
            "socketUrl": watched.outputs()["SocketUrl"],
            "awsRegion": "us-east-1",
        }


def test_the_push_key_is_kept_and_a_wake_can_work_with_the_push_layer(watched):
    with fetch(watched, "/push.json") as published:
        assert published.read() == public_file(key := watched.push_key.read())
    assert make("upload", "STACK=watched").returncode == 0
    assert watched.push_key.read() == key

    # A point that is not on the curve: the wake's libraries find it out, and nothing is posted.
    broken = {
        "endpoint": "https://fcm.googleapis.com/a",
        "p256dh": "B" + "A" * 86,
        "auth": "A" * 22,
    }
    with Socket(url := watched.outputs()["SocketUrl"]) as ann, Socket(url) as ben:
        ben.table = ann.ask("create", game="nmbr9", name="Ann", pace="days")["table"]
        ben.ask("join", name="Ben")
        ben.ask("subscribe", **broken)
        ben.wait(lambda: "subscribed" in ben.update)
        ben.ask("ping", version=ben.version, hidden=True)
        ann.ask("start")
        ben.wait(lambda: "subscribed" not in ben.update)


def test_the_limit_closes_the_stack_and_one_command_opens_it_with_its_tables(watched):
    api = resources(watched)["Socket"]

    def rate():
        stage = watched.session.client("apigatewayv2").get_stage(ApiId=api, StageName="live")
        return float(stage["DefaultRouteSettings"]["ThrottlingRateLimit"])

    def resting():
        with fetch(watched, "/status.json") as status:
            return json.load(status)["resting"]

    with Socket(watched.outputs()["SocketUrl"]) as ann:
        ann.ask("create", game="tower", name="Ann")
    flood = {"MetricName": "MessageCount", "Value": 11e6, "Timestamp": time.time() - 120}
    watched.session.client("cloudwatch").put_metric_data(
        Namespace="AWS/ApiGateway",
        MetricData=[flood | {"Dimensions": [{"Name": "ApiId", "Value": api}]}],
    )
    assert run_guard(watched).resting
    assert (rate(), resting()) == (0, True)
    assert "is resting at its limit" in make("upload", "STACK=watched").stdout

    run = make("reopen", "STACK=watched")
    assert run.returncode == 0, run.stdout
    assert not run_guard(watched).resting
    assert (rate(), resting()) == (100, False)
    with Socket(watched.outputs()["SocketUrl"], token=ann.token, table=ann.table) as back:
        assert back.ask("join")["type"] == "done"


def test_stats_count_the_crashes_of_the_stacks_own_functions(watched):
    before = counted("watched", None, 1)["Crashes"]
    command = resources(watched)["CommandFunction"]
    watched.session.client("lambda").invoke(FunctionName=command, Qualifier="live", Payload="{}")
    assert counted("watched", None, 1)["Crashes"] == before + 1
    with pytest.raises(Failure, match="There is no stack absent"):
        counted("absent", None, 1)


def test_a_domain_is_given_to_cloudfront_and_let_in_beside_the_old_address(ministack):
    acm = boto3.client("acm", region_name="us-east-1")
    certificate = acm.request_certificate(DomainName="play.example.org")["CertificateArn"]
    settings = f"SET=DomainName=https://Play.Example.org/ CertificateArn={certificate}"
    named = deploy("named", settings)
    outputs = named.outputs()
    assert outputs["AppUrl"] == "https://play.example.org"
    site = boto3.client("cloudfront").get_distribution_config(Id=resources(named)["Site"])
    assert site["DistributionConfig"]["Aliases"]["Items"] == ["play.example.org"]
    assert site["DistributionConfig"]["ViewerCertificate"]["ACMCertificateArn"] == certificate
    for origin in (outputs["AppUrl"], f"https://{outputs['SiteName']}"):
        with Socket(outputs["SocketUrl"], origin=origin) as phone:
            assert phone.ask("clock")["type"] == "pong"


def test_a_second_stack_shares_the_account_and_is_destroyed_without_trace(watched):
    before = inventory()
    plain = deploy("plain")
    assert not {"Dashboard", "Alerts", "DeadLettersAlarm"} & set(resources(plain))
    during = inventory()
    assert all(during[kind] > before[kind] for kind in before)

    for typed in ("", "y\n", "watched\n"):
        refused = make("destroy", "STACK=plain", typed=typed)
        assert refused.returncode != 0
        assert "Nothing was removed" in refused.stdout
    assert inventory() == during

    run = make("destroy", "STACK=plain", typed="plain\n")
    assert run.returncode == 0, run.stdout
    assert inventory() == before
    with Socket(watched.outputs()["SocketUrl"]) as phone:
        assert phone.ask("create", game="the-mind", name="Ann")["type"] == "done"


@pytest.mark.parametrize(
    ("target", "reason"), [("destroy", "There is no stack absent"), ("upload", "is not deployed")]
)
def test_a_stack_that_is_not_there_is_named(ministack, target, reason):
    run = make(target, "STACK=absent")
    assert run.returncode != 0
    assert reason in run.stdout


def test_a_stack_of_something_else_is_neither_replaced_nor_destroyed(ministack):
    other = Stack("other", None)
    body = json.dumps({"Resources": {"Topic": {"Type": "AWS::SNS::Topic", "Properties": {}}}})
    other.cloudformation.create_stack(StackName="other", TemplateBody=body)
    for target in ("deploy", "destroy"):
        assert "is not Tacit's" in make(target, "STACK=other", typed="other\n").stdout
    assert set(resources(other)) == {"Topic"}
