"""What a function's role in the template grants, with names for what the template leaves open."""

from fnmatch import fnmatchcase
from string import Template as Substitution

from tacit_local.aws.template import template

NAMES = {
    "AWS::Partition": "aws",
    "AWS::Region": "us-east-1",
    "AWS::AccountId": "123456789012",
    "AWS::URLSuffix": "amazonaws.com",
    "AWS::StackName": "roles",
    "Socket": "api",
    "Site": "site",
    "CertificateArn": "certificate",
    "Alerts": "topic",
    "AppBucket.Arn": "bucket",
    "Tables.Arn": "table/roles",
    "WakeQueue.Arn": "queue/roles",
    "Logs.Arn": "logs",
}
# Lambda itself does these in the function's name, so no handler is seen to.
LOGGING = {("logs:CreateLogStream", "logs"), ("logs:PutLogEvents", "logs")}


class Sub(Substitution):
    braceidpattern = r"[\w:.]+"


def resolve(value):
    if isinstance(value, str):
        return value
    if "Fn::Sub" in value:
        return Sub(value["Fn::Sub"]).substitute(NAMES)
    return NAMES[value.get("Fn::GetAtt") or value["Ref"]]


def granted(function):
    """With every condition true."""
    role = template().properties(function)["Role"]["Fn::GetAtt"].removesuffix(".Arn")
    properties = template().properties(role)
    assert set(properties) == {"AssumeRolePolicyDocument", "Policies"}
    statements = [
        statement["Fn::If"][1] if "Fn::If" in statement else statement
        for policy in properties["Policies"]
        for statement in policy["PolicyDocument"]["Statement"]
    ]
    return {
        (action, resolve(statement["Resource"]))
        for statement in statements
        if statement["Effect"] == "Allow"
        for action in statement["Action"]
    }


def allows(grant, call):
    return grant[0] == call[0] and fnmatchcase(call[1], grant[1])
