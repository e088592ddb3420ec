"""The `tacit` command. Each subcommand imports what it needs, to start quickly."""

import argparse
import io
import os
import shlex
import sys
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from pathlib import Path
from random import Random, SystemRandom

from tacit_local import paths
from tacit_local.failure import Failure


def main(argv: Sequence[str] | None = None, rng: Random | None = None) -> int:
    """`rng` deals the cards of `tacit serve`, in place of the system's own randomness."""
    args = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may be beyond the terminal's encoding.
    try:
        return _run(args, rng or SystemRandom())
    except Failure as failure:
        print(f"tacit: {failure}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # As after `| head`. Without this, Python complains again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(args: argparse.Namespace, rng: Random) -> int:
    if args.command == "replay":
        from tacit_local.replay import replay_files

        return replay_files(args.files, args.json)
    if args.command == "hint":
        from tacit_local.replay import hint_files

        return hint_files(args.files, args.json)
    if args.command == "smoke":
        from tacit_local.smoke import smoke

        smoke(args.url, passphrase=_passphrase())
        return 0
    if args.command == "backup":
        from tacit_local.backup import backup

        backup(args.data, args.file)
        return 0
    if args.command == "stats":
        _stats(args)
        return 0
    _serve(args, rng)
    return 0


def _stats(args: argparse.Namespace) -> None:
    from tacit_local import stats

    if args.stack is None:
        if args.region:
            raise Failure("--region says where a stack is. Name the stack too, with --stack.")
        print(stats.told(stats.counted(args.data)))
        return
    _need_aws("--stack")
    from tacit_local.aws.stats import counted

    print(stats.told(counted(args.stack, args.region, stats.DAYS)))


def _need_aws(flag: str) -> None:
    if not all(map(find_spec, ("aws_lambda_powertools", "boto3", "flask", "moto", "yaml"))):
        pip = shlex.join([sys.executable, "-m", "pip", "install", "tacit-games[aws]"])
        raise Failure(f"{flag} needs the extra [aws]. Install it with: {pip}")


def _passphrase() -> str:
    """From the environment, since every user of a machine can read a command's flags."""
    return os.getenv("TACIT_PASSPHRASE", "").strip()


def _serve(args: argparse.Namespace, rng: Random) -> None:
    from tacit_local.addresses import read_origin
    from tacit_local.serve import Options, serve

    if args.lan and args.public_url is not None:
        raise Failure("--lan and --public-url each give players an address. Choose one.")
    public_url = None if args.public_url is None else read_origin(args.public_url)
    if args.aws:
        _need_aws("--aws")
        os.environ.setdefault("POWERTOOLS_SERVICE_NAME", "tacit")
    options = Options(
        *(args.host, args.port, args.data, args.lan, args.aws, public_url, args.trusted_proxy),
        contact=args.contact.strip(),
        passphrase=_passphrase(),
    )
    serve(options, rng)


def _parser() -> argparse.ArgumentParser:
    versioned = argparse.ArgumentParser(add_help=False)
    versioned.add_argument("--version", action="version", version=f"tacit {version('tacit-games')}")
    stored = argparse.ArgumentParser(add_help=False)
    stored.add_argument(
        "--data",
        type=Path,
        default=paths.default_data_dir(),
        metavar="DIR",
        help="where tables, the push key and the log are kept (default: %(default)s)",
    )
    parser = argparse.ArgumentParser(
        "tacit", description="Number games for friends round a table.", parents=[versioned]
    )
    commands = parser.add_subparsers(dest="command", required=True)

    serve = commands.add_parser(
        "serve",
        help="run the app and its back end on this machine",
        epilog="With TACIT_PASSPHRASE in the environment, opening a table needs that passphrase.",
        parents=[versioned, stored],
    )
    serve.add_argument("--port", type=_port, default=8000, metavar="N", help="0 picks a free one")
    where = serve.add_mutually_exclusive_group()
    where.add_argument(
        "--host",
        type=_host,
        default="127.0.0.1",
        metavar="ADDRESS",
        help="the address of this machine to listen on (default: %(default)s)",
    )
    where.add_argument("--lan", action="store_true", help="open the app to phones on the Wi-Fi")
    serve.add_argument(
        "--public-url", metavar="URL", help="the address that players use, through a reverse proxy"
    )
    serve.add_argument(
        "--trusted-proxy",
        type=_network,
        action="append",
        default=[],
        metavar="ADDRESS",
        help="a proxy, or a network of them, whose X-Forwarded-For is believed; may be repeated "
        "(default with --public-url: this machine)",
    )
    serve.add_argument(
        "--contact", default="", metavar="TEXT", help="how to reach you, for the app's About page"
    )
    serve.add_argument("--aws", action="store_true", help="use the AWS adapters, against moto")

    backup = commands.add_parser(
        "backup",
        help="copy the server's tables and push key, safely while it runs",
        parents=[stored],
    )
    backup.add_argument("file", type=Path, metavar="FILE", help="a new file")

    stats = commands.add_parser(
        "stats", help="print the games, tables and faults of the last 30 days", parents=[stored]
    )
    stats.add_argument("--stack", metavar="NAME", help="of this stack on AWS instead")
    stats.add_argument("--region", metavar="NAME", help="the stack's region")

    recorded = argparse.ArgumentParser(add_help=False)
    recorded.add_argument("--json", action="store_true", help="print one line of JSON per file")
    recorded.add_argument("files", type=Path, nargs="+", metavar="FILE")
    commands.add_parser("replay", help="tell recorded games", parents=[recorded])
    commands.add_parser(
        "hint", help="give the strongest bot's next move in recorded games", parents=[recorded]
    )

    smoke = commands.add_parser("smoke", help="check a running Tacit by playing a level on it")
    smoke.add_argument("url", metavar="URL", help="the app's address")
    return parser


def _port(given: str) -> int:
    if not given.isdecimal() or int(given) > 65535:
        raise argparse.ArgumentTypeError(f"{given!r} is not a port: use 0 to 65535")
    return int(given)


def _host(given: str) -> str:
    name = given.strip().strip("[]").lower()
    try:
        return "127.0.0.1" if name == "localhost" else str(ip_address(name))
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{given!r} is not an IP address, such as 127.0.0.1 or 0.0.0.0. "
            "The name that players use is --public-url, and the port is --port"
        ) from None


def _network(given: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(given.strip().strip("[]"), strict=False)
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{given!r} is not an IP address or a network, such as 127.0.0.1 or 172.17.0.0/16"
        ) from None
