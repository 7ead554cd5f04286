"""Holds data/schemas to the program, and packs to the schemas, with a validator that is not ours.

Usage: test-schemas.py PLAYBENCH-CLI
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator  # type: ignore

ROOT = Path(__file__).resolve().parents[2]
MISSING = object()

# A case's name, and what is wrong: nothing if it passes.
Case = tuple[str, list[str]]

# A dotted key and its value. Each spoils the first level of a version 1 fixture, or its pack.
FAULTS_IN_ANY_GAME: list[tuple[str, object]] = [
    ("format", "tiled"),
    ("version", 3),
    ("game", "chess"),
    ("game", MISSING),
    ("levels", {}),
    ("levels.0.data", MISSING),
    ("levels.0.tags", "easy"),
    ("levels.0.targetWinRate", [0.5]),
    ("levels.0.targetWinRate", [20, 50]),
    ("levels.0.tests.0.actions", 3),
]
FAULTS_IN_DATA: dict[str, list[tuple[str, object]]] = {
    "path": [("lives", 0), ("lives", 1.5), ("paths.0.color", "red"), ("paths.0.points.0", [1])],
    "match3": [("board", MISSING), ("board", [1]), ("goals.0.tile", "X"), ("colors", "RX")],
    "thuai6": [("map", MISSING), ("students.0", "Nobody"), ("rules", {"clairaudience": []})],
    "farmix": [("width", 2), ("wolfSpeed", "fast"), ("spawns", {"wolves": [3]})],
    "rogue-tetris": [("lineScores", [1, 2]), ("offers", [["wings"]]), ("fallMs", 0)],
}
FAULTS_SINCE_VERSION_2: dict[str, list[tuple[str, object]]] = {
    "path": [("maxClicks", -1), ("exit", "door"), ("paths.0.direction", 3), ("pieces", 7)],
    "match3": [("gravity", 9.8), ("goals.0.need", "gold"), ("fuses", [3]), ("timeLimit", -1)],
}


def load(path: Path) -> Any:
    return json.loads(path.read_bytes())


def spoil(pack: Any, key: str, value: object) -> Any:
    *way, last = [int(name) if name.isdigit() else name for name in key.split(".")]
    node = pack
    for step in way:
        node = node[step]
    if value is MISSING:
        del node[last]
    else:
        node[last] = value
    return pack


def check_game(cli: str, game: str, packs: list[Path]) -> Iterator[Case]:
    path = ROOT / "data" / "schemas" / f"{game}.schema.json"
    printed = subprocess.run([cli, "schema", game], check=True, stdout=subprocess.PIPE).stdout
    is_current = path.exists() and path.read_bytes() == printed
    yield "is up to date", [] if is_current else ["run build-aux/update-schemas"]

    schema = json.loads(printed)
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    for pack in packs:
        errors = validator.iter_errors(load(pack))
        yield f"accepts {pack.relative_to(ROOT)}", [f"{e.json_path}: {e.message}" for e in errors]

    if game not in FAULTS_IN_DATA:
        return
    in_data = [(f"levels.0.data.{key}", value) for key, value in FAULTS_IN_DATA[game]]
    passed = [
        f"{key} passes as {value}"
        for key, value in FAULTS_IN_ANY_GAME + in_data
        if validator.is_valid(spoil(load(ROOT / f"tests/fixtures/v1/{game}.json"), key, value))
    ]
    yield "rejects bad packs", passed

    misjudged = []
    for key, value in FAULTS_SINCE_VERSION_2.get(game, []):
        for version in (1, 2, MISSING):
            pack = spoil(load(ROOT / f"tests/fixtures/v1/{game}.json"), "version", version)
            if validator.is_valid(spoil(pack, f"levels.0.data.{key}", value)) != (version == 1):
                misjudged.append(f"{key} as {value} in version {version}")
    yield "leaves the keys of version 2 to the game in version 1 alone", misjudged


def main(cli: str) -> int:
    packs: dict[str, list[Path]] = {}
    for path in sorted([*ROOT.glob("levels/*.json"), *ROOT.glob("tests/fixtures/*/*.json")]):
        packs.setdefault(load(path)["game"], []).append(path)
    cases = [
        (f"{game} {name}", wrong)
        for game, paths in packs.items()
        for name, wrong in check_game(cli, game, paths)
    ]

    print(f"1..{len(cases)}")
    for number, (name, wrong) in enumerate(cases, 1):
        print(f"{'not ok' if wrong else 'ok'} {number} {name}")
        for line in wrong:
            print(f"# {line}")
    return int(any(wrong for _, wrong in cases))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
