"""A rule set as a page to print."""

from collections.abc import Sequence
from html import escape

from scorekeeper.core.report import Block, Grid, Heading

# Letter is the shorter sheet and A4 the narrower, so the sizes fit both.
_STYLE = """
@page { margin: 12mm }
body { font: 8.5pt/1.2 system-ui, sans-serif; color: #000; max-width: 186mm; margin: auto }
h1 { font-size: 16pt; margin: 0 0 2mm } h2 { font-size: 11pt; margin: 3mm 0 1mm } p { margin: 1.5mm 0 }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; vertical-align: top; padding: .6mm 3mm .6mm 0; border-bottom: .2mm solid #bbb }
tbody th { white-space: nowrap; width: 1% }
.roomy { font-size: 10.5pt } .roomy th, .roomy td { padding-block: 1mm }
.sheet { break-before: page } @media screen { body { padding: 8mm } .sheet { margin-top: 12mm } }
.sheet table { table-layout: fixed; font-size: 11pt }
.sheet th, .sheet td { border: .3mm solid #000; height: 11mm; padding: 0 2mm; vertical-align: middle }
.sheet tr > :first-child { width: 36mm }
"""
_ROOMY_ROWS = 22  # a page with no more rows than this has space for larger type


def _html(block: Block) -> str:
    if isinstance(block, Grid):
        head = "".join(f"<th>{escape(cell)}</th>" for cell in block.header)
        rows = "\n".join(
            f"<tr><th>{escape(first)}</th>{''.join(f'<td>{escape(cell)}</td>' for cell in rest)}</tr>"
            for first, *rest in block.rows
        )
        return f"<table><thead><tr>{head}</tr></thead><tbody>\n{rows}\n</tbody></table>"
    return f"<h2>{escape(block.text)}</h2>" if isinstance(block, Heading) else f"<p>{escape(str(block))}</p>"


def printable(title: str, blocks: Sequence[Block], sheet: Grid) -> str:
    """One self-contained document: the rules on the front, and a blank score sheet on the back."""
    name, rules = escape(title), "\n".join(map(_html, blocks))
    roomy = sum(len(block.rows) for block in blocks if isinstance(block, Grid)) <= _ROOMY_ROWS
    return (
        f'<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8"><title>{name}</title>\n'
        f"<style>{_STYLE}</style></head><body>\n"
        f'<section class="{"roomy" if roomy else "rules"}"><h1>{name}: the rules</h1>\n{rules}</section>\n'
        f'<section class="sheet"><h1>{name}: score sheet</h1><p>Write the names along the top.</p>\n'
        f"{_html(sheet)}</section>\n</body></html>\n"
    )
