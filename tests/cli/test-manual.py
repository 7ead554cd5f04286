"""Holds README.md and docs/ together, and the command line's page to the program.

Usage: test-manual.py PLAYBENCH-CLI
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
README = ROOT / "README.md"
DOCS = ROOT / "docs"

CODE_BLOCK = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
HEADING = re.compile(r"^#+ (.*)$", re.MULTILINE)
RELATIVE_LINK = re.compile(r"\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)")
COMMAND = re.compile(r"^  ([a-z][a-z0-9-]*) ", re.MULTILINE)
OPTION = re.compile(r"(?<![\w-])--?[a-z][a-z-]*")

# A case's name, and what is wrong: nothing if it passes.
Case = tuple[str, list[str]]


def read_prose(page: Path) -> str:
    return CODE_BLOCK.sub("", page.read_text(encoding="utf-8"))


def list_anchors(page: Path) -> set[str]:
    """The anchors that GitHub and GitLab give the headings."""
    headings = HEADING.findall(read_prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def list_links(page: Path) -> list[tuple[Path, str]]:
    return [
        ((page.parent / path).resolve() if path else page, anchor)
        for path, anchor in RELATIVE_LINK.findall(read_prose(page))
    ]


def check_links() -> Iterator[Case]:
    pages = sorted(DOCS.glob("*.md"))
    for page in [README, *pages]:
        yield f"the links of {page.name} resolve", [
            f"there is no {target}{anchor and '#' + anchor}"
            for target, anchor in list_links(page)
            if not target.exists() or (anchor and anchor not in list_anchors(target))
        ]

    listed = {target for target, _ in list_links(README)}
    yield "the README links every page", [page.name for page in pages if page not in listed]

    shown = {target for page in [README, *pages] for target, _ in list_links(page)}
    yield "every picture is shown", [png.name for png in DOCS.glob("*.png") if png not in shown]


def read_help(*command: str) -> str:
    return subprocess.check_output([*command, "--help"], encoding="utf-8")


def check_commands(cli: str) -> Iterator[Case]:
    _, *parts = re.split(r"^## (.*)\n", read_prose(DOCS / "command-line.md"), flags=re.MULTILINE)
    sections = dict(zip(parts[::2], parts[1::2]))
    commands = COMMAND.findall(read_help(cli))
    headed = [title for title in sections if title.islower()]
    yield "the commands and their sections match", sorted(set(commands) ^ set(headed))

    for command in commands:
        named = OPTION.findall(sections["What all commands share"] + sections.get(command, ""))
        options = OPTION.findall(read_help(cli, command))
        yield f"the options of {command} are named", sorted(set(options) - set(named))


def main(cli: str) -> int:
    cases = [*check_links(), *check_commands(cli)]

    print(f"1..{len(cases)}")
    for number, (name, wrong) in enumerate(cases, 1):
        print(f"{'not ok' if wrong else 'ok'} {number} {name}")
        for line in wrong:
            print(f"# {line}")
    return int(any(wrong for _, wrong in cases))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
