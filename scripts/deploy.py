"""`make deploy`: build, deploy, upload the app, and play a level at the new address.

The words of SET come in the environment, as TACIT_SETTINGS.
"""

import os
import signal
import sys
import tempfile
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

from scripts.budget import set_budget
from scripts.reopen import run_guard, wait_until_open
from scripts.sam import sam, write_parameters
from scripts.settings import check_together, read_settings
from scripts.stack import Stack, parser_for_a_stack, plain_errors
from scripts.upload import read_app, upload
from tacit_aws.push.keys import PUBLIC_FILE, new_key, public_file
from tacit_local import paths
from tacit_local.app_files import addressed
from tacit_local.failure import Failure
from tacit_local.smoke import smoke

if TYPE_CHECKING:
    from types_boto3_lambda import LambdaClient


def deploy_stack(stack: Stack, settings: dict[str, str]) -> None:
    """A setting that is not given keeps the value that it had."""
    before = stack.describe()
    if before and before["StackStatus"] == "ROLLBACK_COMPLETE":
        raise Failure(f"The first deploy of the {stack} failed. Run make destroy, then try again.")
    check_together(stack.settings() | settings)
    print(f"Deploying the {stack}", flush=True)
    if stack.emulator:
        settings = settings | {"EmulatorUrl": stack.emulator}
    if "Passphrase" in settings:
        settings = settings | {"PassphraseSerial": str(time.time_ns())}
    with tempfile.TemporaryDirectory(prefix="tacit-sam-") as scratch:
        built = Path(scratch) / "build"  # SAM also writes beside this folder.
        sam("build", "--build-dir", built, for_host=bool(stack.emulator))
        _make_code_bucket(stack)
        overrides = write_parameters(Path(scratch) / "parameters.yaml", settings)
        sam(
            "deploy",
            *("--template-file", built / "template.yaml"),
            *("--stack-name", stack.name, "--region", stack.region),
            *("--s3-bucket", stack.code_bucket, "--capabilities", "CAPABILITY_IAM"),
            *("--no-confirm-changeset", "--no-fail-on-empty-changeset"),
            *(["--parameter-overrides", overrides] if settings else []),
        )


def publish_app(stack: Stack, app: dict[str, bytes], new_passphrase: str | None) -> None:
    outputs, settings = stack.outputs(), stack.settings()
    passphrase = _passphrase_in_force(stack, new_passphrase)
    config = {"socketUrl": outputs["SocketUrl"], "awsRegion": stack.region}
    if contact := settings["Contact"].strip():
        config["contact"] = contact
    page = {"index.html": addressed(app["index.html"], outputs["AppUrl"])}
    key = {PUBLIC_FILE: public_file(stack.push_key.keep(new_key()))}
    sent = upload(stack.s3, outputs["AppBucket"], app | page | key, config)
    print(f"Uploaded {sent} files of the app.")
    reading = run_guard(stack)
    print(f"Traffic has cost about ${reading.dollars:.2f} of the ${reading.limit:.2f} limit.")
    if reading.resting:
        raise Failure(f"The {stack} is deployed, but is resting at its limit. Run make reopen.")
    wait_until_open(stack)
    # Not at a name of the owner's, whose DNS record can be made only after this.
    site = f"https://{outputs['SiteName']}"
    try:
        smoke(site, via=stack.emulator, passphrase=passphrase)
    except Failure as failure:
        raise Failure(
            f"The {stack} is deployed, but failed its check. {failure}\n"
            f"Its log group is {outputs['LogGroup']}. To check again: .venv/bin/tacit smoke {site}"
        ) from None
    print(f"\nTacit is at {outputs['AppUrl']}")
    if domain := settings["DomainName"]:
        print(f"That needs a DNS record: {domain} CNAME {outputs['SiteName']}")
    if not settings["AlertEmail"]:
        print('To be told if it reaches its limit: make deploy SET="AlertEmail=you@example.com"')


def _passphrase_in_force(stack: Stack, new: str | None) -> str:
    """From the function, since CloudFormation does not tell. It must be the one last given."""
    functions: LambdaClient = stack.session.client("lambda")

    def held_by(version: str) -> str:
        found = functions.get_function_configuration(
            FunctionName=stack.resource("CommandFunction"), Qualifier=version
        )
        return found["Environment"]["Variables"].get("TACIT_PASSPHRASE", "")

    in_force = held_by("live")
    if in_force != (held_by("$LATEST") if new is None else new):
        raise Failure(
            f"The {stack} does not use the Passphrase that it was last given. Give it again with "
            "make deploy, or with sam deploy and a new PassphraseSerial."
        )
    return in_force


def _make_code_bucket(stack: Stack) -> None:
    if not stack.has_bucket(stack.code_bucket):
        where: dict[str, Any] = {"CreateBucketConfiguration": {"LocationConstraint": stack.region}}
        # S3 refuses to be told its own default region.
        stack.s3.create_bucket(
            Bucket=stack.code_bucket, **({} if stack.region == "us-east-1" else where)
        )


def main() -> None:
    parser = parser_for_a_stack(__doc__)
    parser.add_argument("--app-only", action="store_true", help="leave the stack as it is")
    args = parser.parse_args()
    # A passphrase is in both of these, and for a while in a folder that only a clean exit removes.
    typed = os.environ.pop("TACIT_SETTINGS", "")
    os.environ.pop("MAKEFLAGS", None)
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: sys.exit("Stopped. AWS may still finish the deploy."))
    with plain_errors():
        settings, app = read_settings(typed), read_app(paths.app_dir())
        stack = Stack(args.stack, args.region)
        before = stack.settings()
        # The server first: it still speaks to older apps, while a newer app may need it.
        if not args.app_only:
            deploy_stack(stack, settings)
        now = stack.settings()
        if before.get("AlertEmail") or now.get("AlertEmail"):
            set_budget(stack, now["AlertEmail"], now["MonthlyBudget"])
        publish_app(stack, app, settings.get("Passphrase"))


if __name__ == "__main__":
    main()
