"""How make deploy and make destroy refuse, before they change anything."""

import hashlib
import json

import pytest

from scripts.budget import remove_budget, set_budget
from scripts.lambda_python import lambda_python
from scripts.require import require
from scripts.settings import check_together, read_settings
from scripts.stack import Stack
from tacit_local.aws.moto_stack import moto_server
from tacit_local.aws.template import template
from tacit_local.failure import Failure


@pytest.fixture(scope="module", autouse=True)
def moto():
    with moto_server():
        yield


@pytest.mark.parametrize("word", ["AlertMail=a@example.com", "AlertEmail", "EmulatorUrl=x"])
def test_an_unknown_setting_is_refused_with_the_known_ones(word):
    with pytest.raises(Failure, match="AlertEmail, MonthlyBudget"):
        read_settings(word)


@pytest.mark.parametrize("name", ["", "9lives", "my_stack", "a" * 65])
def test_a_bad_stack_name_is_refused(name):
    with pytest.raises(Failure, match="cannot name a stack"):
        Stack(name, None)


def test_a_missing_region_is_asked_for(monkeypatch):
    monkeypatch.delenv("AWS_DEFAULT_REGION")
    with pytest.raises(Failure, match="REGION="):
        Stack("tacit", None)


def test_stacks_do_not_share_a_code_bucket():
    stacks = [Stack("a", "us-east-1"), Stack("A", "us-east-1"), Stack("a", "eu-west-1")]
    assert len({stack.code_bucket for stack in stacks}) == 3


@pytest.mark.parametrize("on_path", ["python3.13", "python3.12"])
def test_a_missing_or_broken_python_is_explained(monkeypatch, tmp_path, on_path):
    shim = tmp_path / on_path
    shim.write_text("#!/bin/sh\nexit 127\n")
    shim.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match="pyenv install"):
        lambda_python.__wrapped__()


def test_programs_that_cannot_be_installed_are_named_with_their_packages(monkeypatch, tmp_path):
    (tmp_path / "xauth").touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"need xvfb-run on PATH.* install xvfb$"):
        require(["xauth", "xvfb-run"])


@pytest.mark.parametrize(
    "typed", ["play.example.org", "Play.Example.org.", "https://play.example.org/"]
)
def test_a_domain_is_taken_as_people_paste_it(typed):
    assert read_settings(f"DomainName={typed}") == {"DomainName": "play.example.org"}


@pytest.mark.parametrize(
    ("word", "why"),
    [
        ("DomainName=example.org/tacit", "more than a name"),
        ("DomainName=example.org:8443", "such as play.example.org"),
        ("CertificateArn=arn:aws:acm:eu-west-1:123456789012:certificate/a-1", "in us-east-1"),
        ("MonthlyLimit=0", "from 1 up"),
        ("MonthlyLimit=1,000", "plain number"),
        ("MonthlyBudget=1.000", "such as 20 or 7.50"),
        ("MessagesPerSecond=nan", "whole number"),
        ("MessagesPerSecond=20.5", "whole number"),
        ("MessagesPerSecond=9", "from 10"),
        ("MessagesPerSecond=3000000000", "to 999999999"),
        ("TableUnitsPerSecond=60.5", "whole number"),
        ("TableUnitsPerSecond=29", "from 30"),
        ("AlertEmail=me", "e-mail address"),
    ],
)
def test_a_wrong_value_is_refused_with_the_cause(word, why):
    with pytest.raises(Failure, match=why):
        read_settings(word)


def test_numbers_are_taken_from_their_least_up():
    given = {"MonthlyLimit": "7.50", "MessagesPerSecond": "10", "TableUnitsPerSecond": "30"}
    assert read_settings(" ".join(f"{name}={value}" for name, value in given.items())) == given


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", ""),
        ("''", ""),
        ("rock'n'roll", "rock'n'roll"),
        ("a=b$c\\", "a=b$c\\"),
        ("' it's \"süß\" '", 'it\'s "süß"'),
        ('"one Contact=two"', "one Contact=two"),
    ],
)
def test_a_value_is_taken_as_typed_but_for_quotes_round_the_whole(typed, meant):
    assert read_settings(f"Passphrase={typed}") == {"Passphrase": meant}
    assert read_settings(f" Passphrase={typed}  Contact='Zoë, at the bar' ") == {
        "Passphrase": meant,
        "Contact": "Zoë, at the bar",
    }


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("Passphrase=open sesame", "several words"),
        ("Passphrase=open sesame=1", "several words"),
        ("Passphrase='sesame", "several words"),
        ("Passphrase:sesame", "Name=value"),
        ("passphrase=sesame", "'passphrase' is not a setting"),
        ("Passphrase=" + "sesame" * 40, "at most 200"),
        ("Passphrase='open\nsesame'", "one line"),
    ],
)
def test_a_mistyped_passphrase_is_refused_without_being_shown(typed, why):
    with pytest.raises(Failure, match=why) as refused:
        read_settings(typed)
    assert "sesame" not in str(refused.value)


def test_a_domain_without_a_certificate_is_refused():
    with pytest.raises(Failure, match="needs CertificateArn"):
        check_together({"DomainName": "play.example.org", "CertificateArn": ""})


def test_the_budget_follows_the_settings_in_a_region_with_no_resource_for_it():
    stack = Stack("tacit", "eu-north-1")
    client = stack.session.client("budgets")

    def amounts():
        budgets = client.describe_budgets(AccountId=stack.account).get("Budgets", [])
        return [budget["BudgetLimit"]["Amount"] for budget in budgets]

    for dollars in ("10", "25"):
        set_budget(stack, "owner@tacit.invalid", dollars)
        assert amounts() == [dollars]
    set_budget(stack, "", "25")
    remove_budget(stack)
    assert amounts() == []


def test_the_budget_warns_an_account_that_runs_on_credits():
    stack = Stack("tacit", None)
    set_budget(stack, "owner@tacit.invalid", "10")
    (budget,) = stack.session.client("budgets").describe_budgets(AccountId=stack.account)["Budgets"]
    remove_budget(stack)
    assert budget["CostTypes"]["IncludeCredit"] is False


def test_a_profile_made_by_aws_login_is_read(monkeypatch, tmp_path):
    who = "arn:aws:iam::123456789012:user/owner"
    (tmp_path / "config").write_text(f"[default]\nlogin_session = {who}\n")
    token = dict.fromkeys(("secretAccessKey", "sessionToken", "accountId"), "testing")
    token |= {"accessKeyId": "from-login", "expiresAt": "2999-01-01T00:00:00Z"}
    cached = {"accessToken": token, **dict.fromkeys(("refreshToken", "dpopKey", "clientId"), "-")}
    (tmp_path / f"{hashlib.sha256(who.encode()).hexdigest()}.json").write_text(json.dumps(cached))
    monkeypatch.setenv("AWS_CONFIG_FILE", str(tmp_path / "config"))
    monkeypatch.setenv("AWS_LOGIN_CACHE_DIRECTORY", str(tmp_path))
    monkeypatch.delenv("AWS_ACCESS_KEY_ID")
    monkeypatch.delenv("AWS_SECRET_ACCESS_KEY")
    stack = Stack("tacit", None)
    assert (stack.account, stack.session.get_credentials().access_key) == (
        "123456789012",
        "from-login",
    )


def test_a_push_key_is_made_once_for_each_stack_where_its_wake_function_looks():
    stack, other = Stack("tacit", None), Stack("other", None)
    assert [stack.push_key.keep(key) for key in ("first", "second")] == ["first", "first"]
    assert other.push_key.keep("its own") == "its own"
    setting = template().properties("WakeFunction")["Environment"]["Variables"]
    name = setting["PUSH_KEY_PARAMETER"]["Fn::Sub"].replace("${AWS::StackName}", "tacit")
    ssm = stack.session.client("ssm")
    assert ssm.get_parameter(Name=name)["Parameter"]["Type"] == "SecureString"
    for _ in range(2):
        stack.push_key.remove()
    assert len(ssm.describe_parameters()["Parameters"]) == 1
