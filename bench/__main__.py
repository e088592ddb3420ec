"""python -m bench [--quick] [NAME...]: measure, print a table, and keep the figures in build/."""

import argparse
import json
import operator
import time
from importlib import import_module
from pathlib import Path

from bench.size import Size
from tacit import limits

BUILD = Path(__file__).parents[1] / "build"
ROUGH = "They are rough: with so few samples, a target can be met or missed by chance."
BENCHMARKS = (
    "fairness",
    "partner",
    "chaos",
    "evenings",
    "bots",
    "store_calls",
    "cost",
    "slow_cost",
    "kept",
    "capacity",
    "latency",
    "stages",
    "tables",
    "crowd",
    "memory",
    "cold_start",
    "offline",
    "invitation",
    "taps",
    "leaving",
    "idle",
)
TARGETS = {
    "unfair_life_rate_worst": ("at most", 0),
    "mistakes_caught_rate": ("at least", 0.95),
    "mistakes_caught_rate_1s": ("at least", 0.99),
    "verdict_ms_p50": ("at most", 300),
    "mind_partner_levels_first_game": ("at least", 8.5),
    "mind_partner_levels_second_game": ("at least", 9.7),
    "chaos_games_broken": ("at most", 0),
    "evenings_broken": ("at most", 0),
    "nmbr9_bot_mean_score": ("at least", 95),
    "nmbr9_bot_think_ms_max": ("at most", 1000),
    "nmbr9_sprawl_think_ms_max": ("at most", 1000),
    "fuji_flush_hard_times_fair_share": ("at least", 1.3),
    "link_o_hard_times_fair_share": ("at least", 1.3),
    "offline_nmbr9_bot_think_ms_max": ("at most", 2000),
    "offline_nmbr9_sprawl_think_ms_max": ("at most", 2000),
    "nmbr9_legal_placements_ms": ("at most", 20),
    "dynamodb_calls_per_move": ("at most", 2),
    "dollars_per_game": ("at most", 0.004),
    "dollars_per_30_day_game": ("at most", 0.01),
    "kept_book_bytes": ("at most", limits.BOOK_BYTES),
    "kept_move_cpu_ratio": ("at most", 1.25),
    "kept_move_bytes_ratio": ("at most", 1.25),
    "latency_ratio_to_boardgame_io": ("at most", 1.25),
    "latency_ratio_to_boardgame_io_on_disk": ("at most", 1),
    "tables_ratio_to_boardgame_io": ("at least", 1.2),
    "memory_growth": ("at most", 1.05),
    "update_bytes_p50": ("at most", 1400),
    "latency_ratio_at_10x": ("at most", 1.5),
    "latency_p99_ratio_at_10x": ("at most", 2),
    "plays_lost": ("at most", 0),
    "cold_start_ratio": ("at most", 1.2),
    "offline_download_mb": ("at most", 8),
    "offline_first_view_s": ("at most", 0.5),
    "invitation_ready_s": ("at most", 1.5),
    "tap_to_paint_ratio_p95": ("at most", 2),
    "move_frames_late": ("at most", 0),
    "dropped_frames_busiest": ("at most", 0.1),
    "dropped_frames_nmbr9_drag": ("at most", 0.05),
}


def _against_target(key: str, value: float) -> str:
    if key not in TARGETS:
        return ""
    side, target = TARGETS[key]
    meets = operator.le if side == "at most" else operator.ge
    return f"{side} {target}" + ("" if meets(value, target) else "  MISSED")


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--quick", action="store_true", help="take few samples, for rough figures")
    given = parser.parse_args()
    names, size = given.names, Size.QUICK if given.quick else Size.FULL
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"no benchmark is called {min(unknown)}; there are {', '.join(BENCHMARKS)}")
    file = BUILD / size.value
    results = json.loads(file.read_text()) if names and file.exists() else {}
    BUILD.mkdir(exist_ok=True)

    for name in names or BENCHMARKS:
        start = time.monotonic()
        figures = import_module(f"bench.{name}").measure(size)
        print(f"\n{name} ({time.monotonic() - start:.0f} s{size.pick('', quick=', rough')})")
        for key, value in figures.items():
            results[key] = value if isinstance(value, int) else float(f"{value:.4g}")
            print(f"  {key:50}{results[key]:>10}  {_against_target(key, value)}", flush=True)
        file.write_text(json.dumps(results, indent=2) + "\n")
    print(f"\nThe figures are in {file}.{size.pick('', quick=f' {ROUGH}')}")


if __name__ == "__main__":
    main()
