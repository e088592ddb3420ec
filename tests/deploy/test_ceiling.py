"""The guard, on moto's CloudWatch, CloudFront, S3, SNS and DynamoDB."""

import json
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache

import boto3
import pytest
from botocore.awsrequest import AWSResponse
from botocore.exceptions import ClientError

from scripts.build_layer import SERVICES
from tacit import limits
from tacit_aws.ceiling.guard import Guard
from tacit_aws.ceiling.keeping import keep_tables, resume_tables
from tacit_aws.ceiling.settings import Settings
from tacit_aws.store import DynamoStore
from tacit_local.aws.moto_stack import create_stack, moto_server
from tacit_local.aws.template import Context, template
from testkit.dynamo import aws_error
from testkit.phone import gather
from testkit.world import World
from tests.deploy.roles import LOGGING, granted
from tests.support.club import club, record_of, win
from tests.support.tables import come_back, go

MONTH, NEXT_MONTH = datetime(2027, 1, 1, tzinfo=UTC), datetime(2027, 2, 1, tzinfo=UTC)
MINUTE, DAY = timedelta(minutes=1), timedelta(days=1)
METERED = ("CONNECT", "COMMAND", "DISCONNECT", "WAKE")
SITE = {
    "CallerReference": "tacit",
    "Comment": "tacit",
    "Enabled": True,
    "Origins": {"Quantity": 1, "Items": [{"Id": "app", "DomainName": "app.s3.amazonaws.com"}]},
    "DefaultCacheBehavior": {"TargetOriginId": "app", "ViewerProtocolPolicy": "allow-all"},
}
SITE["Origins"]["Items"][0]["S3OriginConfig"] = {"OriginAccessIdentity": ""}


class Account:
    """One stack in eu-north-1, with a limit of $10. Moto has no UpdateStage, so that is noted."""

    def __init__(self, session, name):
        self._client = cache(session.client)
        self.name, self.now, self.rate, self.failing = name, MONTH + 14 * DAY, 100, None
        self.calls = set()
        create_stack(template(), session, name)
        self.store = DynamoStore(self._client("dynamodb"), name)
        self._client("s3", "us-east-1").create_bucket(Bucket=name)
        made = self._client("cloudfront").create_distribution(
            DistributionConfig=SITE | {"CallerReference": name}
        )
        self.site = made["Distribution"]["Id"]
        self.topic = self._client("sns").create_topic(Name=name)["TopicArn"]
        self._inbox = self._client("sqs").create_queue(QueueName=f"{name}-inbox")["QueueUrl"]
        inbox = f"arn:aws:sqs:eu-north-1:123456789012:{name}-inbox"
        self._client("sns").subscribe(TopicArn=self.topic, Protocol="sqs", Endpoint=inbox)
        self.wakes = self._client("sqs").create_queue(QueueName=f"{name}-wakes")["QueueUrl"]
        self.settings = {
            "WAKE_QUEUE_URL": self.wakes,
            "MONTHLY_LIMIT": "10",
            "MESSAGES_PER_SECOND": "100",
            **dict.fromkeys(("STACK_NAME", "SOCKET_ID", "APP_BUCKET", "TABLE_NAME"), name),
            "SITE_ID": self.site,
            "ALERTS_TOPIC": self.topic,
            **{f"{n}_FUNCTION": f"{name}-{n}" for n in METERED},
            "AWS_LAMBDA_FUNCTION_MEMORY_SIZE": "1024",
        }
        self._session = session
        self.client = cache(self._guards_client)

    def guard(self, **settings):
        return Guard(Settings.model_validate(self.settings | settings), self)

    def _guards_client(self, service, region_name=None):
        """As a session's, for the guard alone, so that its calls can be told from the test's."""
        made = self._session.client(service, region_name)
        made.meta.events.register("provide-client-params", self._note)
        made.meta.events.register("before-call.apigatewayv2", self._throttle)
        return made

    def check(self, after=2 * MINUTE, **settings):
        self.now += after
        return self.guard(**settings).check(self.now)[1]

    def use(self, service, metric, value, at=None, **dimensions):
        region = "us-east-1" if service == "CloudFront" else "eu-north-1"
        datum = {"MetricName": metric, "Value": value, "Timestamp": at or self.now}
        datum["Dimensions"] = [{"Name": name, "Value": is_} for name, is_ in dimensions.items()]
        cloudwatch = self._client("cloudwatch", region)
        cloudwatch.put_metric_data(Namespace=f"AWS/{service}", MetricData=[datum])

    def spend_on_messages(self, dollars, at=None):
        self.use("ApiGateway", "MessageCount", dollars * 1e6, at, ApiId=self.name)

    def download(self, metric, amount):
        self.use("CloudFront", metric, amount, DistributionId=self.site, Region="Global")

    @property
    def state(self):
        """The socket's rate, whether the site is up, and what the app is told."""
        site = self._client("cloudfront").get_distribution_config(Id=self.site)
        s3 = self._client("s3")
        told = s3.list_objects_v2(Bucket=self.name)["KeyCount"] and json.load(
            s3.get_object(Bucket=self.name, Key="status.json")["Body"]
        )
        return self.rate, site["DistributionConfig"]["Enabled"], bool(told and told["resting"])

    def mail(self):
        got = self._client("sqs").receive_message(QueueUrl=self._inbox, MaxNumberOfMessages=10)
        return [json.loads(message["Body"])["Message"] for message in got.get("Messages", [])]

    def woken(self):
        got = self._client("sqs").receive_message(QueueUrl=self.wakes, MaxNumberOfMessages=10)
        return [message["Body"] for message in got.get("Messages", [])]

    def _note(self, params, model, **_):
        self.calls.add((model.service_model.service_name, model.name, json.dumps(_whose(params))))
        if model.name == self.failing:
            raise aws_error("InternalFailure", 500)

    def _throttle(self, params, **_):
        assert (params["method"], params["url_path"]) == ("PATCH", self._stage)
        settings = json.loads(params["body"])["defaultRouteSettings"]
        self.rate = settings["throttlingRateLimit"]
        assert settings["throttlingBurstLimit"] == self.rate
        return AWSResponse(params["url"], 200, {}, None), {}

    @property
    def _stage(self):
        return f"/v2/apis/{self.name}/stages/live"


def _whose(params):
    names = ("Bucket", "Key", "Id", "TableName", "TopicArn", "QueueUrl")
    return [params[name] for name in names if isinstance(params.get(name), str)]


OPEN, RESTING, DARK = (100, True, False), (0, True, True), (0, False, True)


@pytest.fixture(scope="module")
def session():
    with moto_server():
        yield boto3.Session(region_name="eu-north-1")


@pytest.fixture
def account(session, request):
    return Account(session, f"tacit-{request.session.items.index(request.node)}")


def test_each_kind_of_use_is_priced(account):
    name = account.name
    account.spend_on_messages(1)
    account.use("ApiGateway", "ConnectCount", 10_000, ApiId=name)
    for function, ms in zip(METERED, (0.6e6, 30e6, 3e6, 0.3e6), strict=True):
        account.use("Lambda", "Duration", ms, FunctionName=f"{name}-{function}")
    account.use("DynamoDB", "ConsumedWriteCapacityUnits", 2e6, TableName=name)
    account.use("DynamoDB", "ConsumedReadCapacityUnits", 4e6, TableName=name)
    account.download("Requests", 1e6)
    account.download("BytesDownloaded", 2e9)
    account.use("ApiGateway", "MessageCount", 1e9, ApiId="another-stack")
    expected = (1 + 0.3 + 0.008 + 0.4 + 0.04 + 0.004 + 1.25 + 0.5, 1.5 + 0.17)
    assert account.check() == pytest.approx(expected, abs=1e-4)
    assert (account.state, account.mail()) == (OPEN, [])


def test_cold_starts_are_priced_by_each_hours_most_copies_of_a_function(account):
    for function in METERED:
        for copies, ago in ((100, 5 * MINUTE), (40, 6 * MINUTE), (25, DAY)):
            name = f"{account.name}-{function}"
            account.use(
                "Lambda", "ConcurrentExecutions", copies, account.now - ago, FunctionName=name
            )
    assert account.check().play == pytest.approx(4 * 125 * 12 * 0.0000133334)


def test_slow_abuse_closes_the_socket_and_the_owner_is_told_once(account):
    account.spend_on_messages(500, MONTH - MINUTE)
    for day in range(14):
        account.spend_on_messages(0.71, MONTH + day * DAY)
    account.check()
    assert account.state == OPEN
    account.spend_on_messages(0.07)
    account.check()
    assert account.state == RESTING
    account.rate = 100  # As a deploy may do.
    account.check()
    assert account.state == RESTING
    (mail,) = account.mail()
    assert "about $10.01" in mail
    assert f"make reopen STACK={account.name} REGION=eu-north-1" in mail


@pytest.mark.slow
def test_it_closes_with_no_address_to_tell(account):
    account.spend_on_messages(10)
    account.check(ALERTS_TOPIC="")
    assert (account.state, account.mail()) == (RESTING, [])


@pytest.mark.parametrize("how", ["reopened", "new month", "higher limit"])
@pytest.mark.slow
def test_downloads_close_the_site_too_and_both_open_again(account, how):
    account.spend_on_messages(10)
    account.check()
    account.download("BytesDownloaded", 60e9)
    account.check()
    assert account.state == DARK
    if how == "reopened":
        account.guard().reopen(account.now)
        assert account.state == OPEN
    account.check(
        NEXT_MONTH - account.now if how == "new month" else 2 * MINUTE,
        MONTHLY_LIMIT="16" if how == "higher limit" else "10",
    )
    assert account.state == OPEN


@pytest.mark.slow
def test_a_reopened_stack_closes_again_when_it_has_spent_the_limit_again(account):
    account.spend_on_messages(10)
    account.check()
    account.guard().reopen(account.now)
    account.spend_on_messages(9.9)
    account.check()
    assert account.state == OPEN
    account.spend_on_messages(0.2)
    account.check()
    assert (account.state, len(account.mail())) == (RESTING, 2)


@pytest.mark.parametrize("call", ["PutObject", "Publish"])
@pytest.mark.slow
def test_a_step_that_fails_leaves_the_socket_closed_and_is_done_next_time(account, call):
    account.spend_on_messages(10)
    account.failing = call
    with pytest.raises(ClientError):
        account.check()
    assert account.rate == 0
    account.failing = None
    account.check()
    assert (account.state, len(account.mail())) == (RESTING, 1)


@pytest.mark.parametrize("call", ["Publish", "UpdateDistribution", "Scan"])
def test_a_step_of_closing_that_keeps_failing_holds_up_no_other(account, call):
    world = World(store=account.store)
    world.now = account.now.timestamp() * 1000
    (ana,) = gather(world, 1)
    account.download("Requests", 1e7)
    account.failing = call
    with suppress(ClientError):
        account.check()
    with pytest.raises(ClientError):
        account.check()
    done = {
        "Publish": len(account.mail()) == 1,
        "UpdateDistribution": account.state == DARK,
        "Scan": account.store.load(ana.table).expires > NEXT_MONTH.timestamp() * 1000,
    }
    assert [step for step in done if not done[step]] == [call]


def test_tables_that_cannot_be_resumed_do_not_delay_opening_and_are_resumed_later(account):
    world = World(store=account.store)
    world.now = account.now.timestamp() * 1000
    (ana,) = gather(world, 1)
    account.download("Requests", 1e7)
    account.check()
    account.check()
    account.failing = "Scan"
    with pytest.raises(ClientError):
        account.guard().reopen(account.now)
    assert account.state == OPEN
    assert world.table(ana.table).resting_since
    account.failing = None
    account.check()
    assert (account.state, world.table(ana.table).resting_since) == (OPEN, None)


def test_a_game_outlasts_a_rest_of_weeks_and_its_wakes_stop(account):
    world = World(store=account.store)
    world.now = (account.now - 2 * DAY).timestamp() * 1000
    (long_gone,) = gather(world, 1, "tower")
    world.now = account.now.timestamp() * 1000
    (ana,) = gather(world, 1, "the-mind", bots=2)
    ana.ask("start")
    ana.move("ready")
    account.spend_on_messages(10)
    account.check()
    account.check()
    world.run(3_600_000)  # Its last wakes, which save it again.
    wakes, dealt = len(world.wakes), world.table(ana.table).match
    account.check(NEXT_MONTH - account.now)
    world.run(NEXT_MONTH.timestamp() * 1000 + limits.TABLE_IDLE_MS - 1 - world.now)
    assert (len(world.wakes), world.table(ana.table).match) == (wakes, dealt)

    hand = ana.view["hand"]
    assert ana.ask("join")["type"] == "done"
    assert ana.view["hand"] == hand != []
    world.run(3_600_000)
    assert ana.ask("join")["type"] == "done"
    assert long_gone.ask("join")["code"] == "no_table"


@pytest.mark.parametrize("how", ["reopened", "new month"])
def test_the_waits_of_a_slow_game_go_on_from_where_a_rest_found_them(account, how):
    world = World(store=account.store)
    world.now = (account.now - DAY).timestamp() * 1000
    ana, ben = gather(world, 2, "tower", pace="days")
    ana.ask("start")
    account.spend_on_messages(10)
    account.check(timedelta())
    account.check()
    if how == "reopened":
        account.now += 5 * DAY
        account.guard().reopen(account.now)
    else:
        account.check(NEXT_MONTH - account.now)
    world.now = (account.now + 2 * DAY).timestamp() * 1000 - 1
    assert ben.ask("stand_in", name="Ana")["code"] == "not_away"
    assert ben.ask("nudge", name="Ana")["type"] == "done"
    world.run(1)
    assert ben.ask("stand_in", name="Ana")["type"] == "done"
    month = NEXT_MONTH.timestamp() * 1000
    assert account.store.load(ana.table).expires == month + limits.SLOW_TABLE_IDLE_MS


def kept_table_about_to_close(account):
    world = World(store=account.store)
    world.now = (account.now - 27 * DAY).timestamp() * 1000 - limits.KEPT_TABLE_MS
    _, ana, ben = club(2, world=world)
    win(ana, ben)
    ana.ask("adjourn")
    world.skip(29 * limits.TABLE_IDLE_MS)  # Its book will expire soon after it.
    ana.ask("sit")
    go(ana, ben)
    return world, ana


def test_a_kept_table_and_its_book_outlast_rest_after_rest(account):
    world, ana = kept_table_about_to_close(account)
    world.now = account.now.timestamp() * 1000
    for _ in range(4):
        keep_tables(account.store, world.clock(), world.clock() + 30 * limits.TABLE_IDLE_MS)
        world.skip(30 * limits.TABLE_IDLE_MS)
        resume_tables(account.store, world.clock())
    assert world.table(ana.table).kept.papers["book"].until > world.now + limits.CLOSED_KEPT_MS
    assert come_back(ana)["type"] == "done"
    assert record_of(ana) == {"Ana": (1, 1), "Ben": (1, 0)}


def test_a_slow_table_is_woken_once_as_its_closing_comes_near(account):
    world = World(store=account.store)
    near = limits.SLOW_TABLE_IDLE_MS - limits.SLOW_CLOSING_WARNING_MS
    world.now = account.now.timestamp() * 1000 - near + 3_600_000
    (ana,) = gather(world, 1, "tower", pace="days")
    woken = []
    for _ in range(3):
        account.check(DAY if woken else MINUTE)
        woken.append([ana.table in body for body in account.woken()])
    assert woken == [[], [True], []]


def test_the_guard_makes_exactly_the_calls_that_its_role_grants(account):
    world = World(store=account.store)
    world.now = account.now.timestamp() * 1000
    gather(world, 1)
    world.now -= limits.SLOW_TABLE_IDLE_MS - 2 * limits.TABLE_IDLE_MS
    gather(world, 1, "tower", pace="days")
    kept_table_about_to_close(account)
    account.check()
    account.download("Requests", 1e7)
    account.check()
    account.check()
    arns = {
        "[]": "*",
        json.dumps([account.name, "status.json"]): "bucket/status.json",
        json.dumps([account.site]): "arn:aws:cloudfront::123456789012:distribution/site",
        json.dumps([account.name]): "table/roles",
        json.dumps([account.topic]): "topic",
        json.dumps([account.wakes]): "queue/roles",
    }
    stage = ("apigateway:PATCH", "arn:aws:apigateway:us-east-1::/apis/api/stages/live")
    made = {
        stage if service == "apigatewayv2" else (f"{service}:{call}", arns[whose])
        for service, call, whose in account.calls
    }
    by_aws = {("s3:ListBucket", "bucket"), ("acm:DescribeCertificate", "certificate")}
    by_aws.add(("acm:ListCertificates", "*"))
    assert granted("GuardFunction") == made | LOGGING | by_aws
    assert {service for service, *_ in account.calls} <= set(SERVICES)


def test_the_template_gives_the_guard_its_settings_and_the_handler_answers(account, monkeypatch):
    everywhere = template().document["Globals"]["Function"]["Environment"]["Variables"]
    own = template().properties("GuardFunction")["Environment"]["Variables"]
    for name in account.settings.keys() & {*everywhere, *own, "AWS_LAMBDA_FUNCTION_MEMORY_SIZE"}:
        monkeypatch.setenv(name, account.settings[name])
    monkeypatch.setenv("AWS_DEFAULT_REGION", "eu-north-1")
    account.spend_on_messages(1.234, datetime.now(UTC))
    answer = template().module("GuardFunction").handler({}, Context("guard", "1"))
    assert answer == {"resting": False, "dollars": 1.23, "limit": 10}
