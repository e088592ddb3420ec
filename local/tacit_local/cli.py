"""The `tacit` command. Each subcommand imports what it needs, to start quickly."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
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
    if args.command == "smoke":
        from tacit_local.smoke import smoke

        smoke(args.url)
        return 0
    os.environ.setdefault("POWERTOOLS_SERVICE_NAME", "tacit")
    from tacit_local.serve import serve

    return serve(args.port, args.data, args.lan, args.aws, rng)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("tacit", description="Number games for friends round a table.")
    commands = parser.add_subparsers(dest="command", required=True)

    serve = commands.add_parser("serve", help="run the app and its back end on this machine")
    serve.add_argument("--port", type=_port, default=8000, metavar="N", help="0 picks a free one")
    serve.add_argument(
        "--data",
        type=Path,
        default=paths.default_data_dir(),
        metavar="DIR",
        help="where tables and the log are kept (default: %(default)s)",
    )
    serve.add_argument("--lan", action="store_true", help="open the app to phones on the Wi-Fi")
    serve.add_argument("--aws", action="store_true", help="use the AWS adapters, against moto")

    replay = commands.add_parser("replay", help="tell recorded games")
    replay.add_argument("--json", action="store_true", help="print one line of JSON per file")
    replay.add_argument("files", type=Path, nargs="+", metavar="FILE")

    smoke = commands.add_parser("smoke", help="check a running Tacit by playing a level on it")
    smoke.add_argument("url", metavar="URL", help="the app's address")
    return parser


def _port(given: str) -> int:
    if not given.isdecimal() or int(given) > 65535:
        raise argparse.ArgumentTypeError(f"{given!r} is not a port: use 0 to 65535")
    return int(given)
