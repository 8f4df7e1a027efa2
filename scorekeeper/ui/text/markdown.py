"""Blocks as Markdown."""

import re
from collections.abc import Iterable, Iterator

from scorekeeper.core.report import Block, Grid, Heading


def _plain_markdown(text: str) -> str:
    return re.sub(r"([\\*_|<>])", r"\\\1", text)


def markdown(title: str, blocks: Iterable[Block]) -> Iterator[str]:
    yield f"# {_plain_markdown(title)}\n"
    for block in blocks:
        if isinstance(block, Grid):
            rows = [block.header, ["---"] * len(block.header), *block.rows]
            yield "\n" + "".join(f"| {' | '.join(map(_plain_markdown, row))} |\n" for row in rows)
        elif isinstance(block, Heading):
            yield f"\n## {_plain_markdown(block.text)}\n"
        elif isinstance(block, str):
            yield f"\n{_plain_markdown(block)}\n"
