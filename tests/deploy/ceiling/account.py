"""The guard and its stack, on moto's CloudWatch, CloudFront, S3, SNS and DynamoDB."""

import json
from datetime import UTC, datetime, timedelta
from functools import cache

from botocore.awsrequest import AWSResponse

from tacit import limits
from tacit_aws.ceiling.guard import Guard
from tacit_aws.ceiling.settings import Settings
from tacit_aws.store import DynamoStore
from tacit_local.aws.moto_stack import create_stack
from tacit_local.aws.template import template
from testkit.dynamo import aws_error
from testkit.world import World
from tests.support.club import club, win
from tests.support.tables import go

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
