#!/usr/bin/env python3
"""Compares the speed of a playbench-cli with that of release 0.1.0, in one run."""

import argparse
import json
import math
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

RELEASE = "223c080"
REPOSITORY = Path(__file__).resolve().parents[2]
CLI_IN_TREE = "_build/src/cli/playbench-cli"
SKIPPED = 77  # Meson's exit status for it
# Two timings of one program differ by this much, so "no slower" must allow for it.
NOISE = 0.03

PLAIN_LEVEL = {
    "board": ["????????"] * 8,
    "colors": "RTGVB",
    "refill": "random",
    "moves": 30,
    "goals": [{"type": "collect", "tile": "R", "count": 999}],
}

Command = list[str | Path]


@dataclass
class Timing:
    """The least user CPU time that a command took, and the JSON that it printed."""

    seconds: float
    result: Any

    def total(self, key: str) -> int:
        return sum(level[key] for level in self.result["levels"])

    @property
    def moves(self) -> int:
        """With those that lost runs were played on for."""
        return sum(
            level["sums"]["moves"] + level.get("whyLost", {}).get("moreMovesPlayed", 0)
            for level in self.result["levels"]
        )

    @property
    def moves_a_second(self) -> float:
        return self.moves / self.seconds

    @property
    def win_rate(self) -> float:
        return self.total("wins") / self.total("runs")

    @property
    def win_rate_variance(self) -> float:
        """Each level is a sample of its own, with its own rate."""
        levels = self.result["levels"]
        of_wins: float = sum(level["wins"] * (1 - level["winRate"]) for level in levels)
        return of_wins / self.total("runs") ** 2


@dataclass
class Bench:
    cli: Path
    release: Path  # its source tree, built in _build
    scratch: Path
    rounds: int

    @property
    def released_pack(self) -> Path:
        return self.release / "levels/match3.json"

    def write_pack(self, name: str, pack: object) -> Path:
        path = self.scratch / name
        path.write_text(json.dumps(pack), encoding="utf-8")
        return path

    def race(self, first: Command, second: Command) -> tuple[Timing, Timing]:
        """The commands take turns, so that a busy spell of the machine falls on both."""
        rounds = [(time_command(first), time_command(second)) for _ in range(self.rounds)]
        return (
            min((pair[0] for pair in rounds), key=lambda timing: timing.seconds),
            min((pair[1] for pair in rounds), key=lambda timing: timing.seconds),
        )

    def race_release(self, arguments: Command) -> tuple[Timing, Timing]:
        return self.race([self.release / CLI_IN_TREE, *arguments], [self.cli, *arguments])


def time_command(command: Command) -> Timing:
    """Runs it in an empty folder, where it may write."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    with tempfile.TemporaryDirectory() as folder:
        output = subprocess.check_output([*command, "--threads", "1", "--json"], cwd=folder)
    seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
    return Timing(seconds, json.loads(output))


def simulate(pack: Path, bot: str, runs: int) -> Command:
    return ["simulate", pack, "--bot", bot, "--runs", str(runs)]


def report(is_met: bool, text: str) -> bool:
    print(f"  {'met' if is_met else 'MISSED':6}  {text}", flush=True)
    return is_met


def report_speed(old: float, new: float, unit: str, least: float) -> bool:
    return report(
        new / old >= least,
        f"{new / old:.2f} times as fast (at least {least:g}): "
        f"{new:,.0f} {unit} a second against {old:,.0f}",
    )


def measure_bot(bench: Bench, bot: str, runs: int) -> bool:
    old, new = bench.race_release(simulate(bench.released_pack, bot, runs))
    margin = 1.96 * math.sqrt(old.win_rate_variance + new.win_rate_variance)
    is_fast = report_speed(old.moves_a_second, new.moves_a_second, "moves", 2)
    is_strong = report(
        new.win_rate >= old.win_rate - margin,
        f"wins {new.win_rate:.1%} of {new.total('runs')} runs against {old.win_rate:.1%} "
        f"(at most {100 * margin:.1f} points fewer, the sampling error)",
    )
    return is_fast and is_strong


def measure_slide(bench: Bench) -> bool:
    def under(gravity: str) -> Command:
        pack = json.loads(bench.released_pack.read_text(encoding="utf-8"))
        pack["version"] = 2
        for level in pack["levels"]:
            level["data"]["gravity"] = gravity
        return [bench.cli, *simulate(bench.write_pack(f"{gravity}.json", pack), "casual", 200)]

    through, slide = bench.race(under("through"), under("slide"))
    if slide.moves == through.moves and slide.win_rate == through.win_rate:
        return report(False, "the gravity made no difference to the play")

    cost = through.moves_a_second / slide.moves_a_second
    return report(
        cost <= 1.5,
        f"a move costs {cost:.2f} times as much as under through (at most 1.5): "
        f"{slide.moves_a_second:,.0f} moves a second against {through.moves_a_second:,.0f}",
    )


def measure_plain(bench: Bench) -> bool:
    levels = [{"id": "plain", "data": PLAIN_LEVEL}]
    pack = {"format": "playbench-pack", "version": 1, "game": "match3", "levels": levels}
    old, new = bench.race_release(simulate(bench.write_pack("plain.json", pack), "casual", 10000))
    return report_speed(old.moves_a_second, new.moves_a_second, "moves", 1 - NOISE)


def measure_generator(bench: Bench) -> bool:
    count = 500
    settings = ["--count", str(count), "--set", "cols=40", "--set", "rows=40"]
    old, new = bench.race_release(["generate", "path", *settings, "-o", "pack.json"])
    return report_speed(count / old.seconds, count / new.seconds, "levels", 2.5)


ROWS: dict[str, tuple[str, Callable[[Bench], bool]]] = {
    "casual": (
        "the casual bot on the released match-3 pack",
        lambda bench: measure_bot(bench, "casual", 200),
    ),
    "expert": (
        "the expert on the released match-3 pack",
        lambda bench: measure_bot(bench, "expert", 50),
    ),
    "slide": ("the casual bot on that pack under sliding gravity", measure_slide),
    "plain": ("the casual bot on a match-3 board without layers", measure_plain),
    "generator": ("generate, check and write arrow levels of 40x40", measure_generator),
}


def build_release() -> Path | None:
    """The release's tree in the cache. None if it is not there and the history lacks it."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    tree = cache / "playbench" / f"release-{RELEASE}"
    if (tree / CLI_IN_TREE).exists():
        return tree

    try:
        archive = subprocess.check_output(["git", "-C", REPOSITORY, "archive", RELEASE])
    except (FileNotFoundError, subprocess.CalledProcessError):
        return None

    print(f"Building {RELEASE} in {tree}", flush=True)
    tree.mkdir(parents=True, exist_ok=True)
    subprocess.run(["tar", "-x"], cwd=tree, input=archive, check=True)
    for command in (
        ["meson", "setup", "_build", "-Dapp=false", "-Dtests=false"],
        ["meson", "compile", "-C", "_build", "playbench-cli"],
    ):
        subprocess.run(command, cwd=tree, stdout=sys.stderr, check=True)
    return tree


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="the playbench-cli to measure, built with -O2")
    parser.add_argument("rows", nargs="*", metavar="row", help=f"{', '.join(ROWS)} (default: all)")
    parser.add_argument("--rounds", type=int, default=5, help="the best counts (default: 5)")
    parser.add_argument(
        "--release",
        type=Path,
        default=os.environ.get("PB_RELEASE_DIR") or None,
        help=f"a tree of {RELEASE} that is built in its _build (default: $PB_RELEASE_DIR)",
    )
    options = parser.parse_intermixed_args()
    if unknown := [name for name in options.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]}; the rows are {', '.join(ROWS)}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")

    release = options.release or build_release()
    if release is None:
        print(f"Skipped: there is no Git history with {RELEASE} here, and no --release.")
        return SKIPPED

    are_met = []
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.cli.resolve(), release.resolve(), Path(scratch), options.rounds)
        for name in options.rows or ROWS:
            title, measure = ROWS[name]
            print(f"{name}: {title}", flush=True)
            are_met.append(measure(bench))
    return 0 if all(are_met) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
