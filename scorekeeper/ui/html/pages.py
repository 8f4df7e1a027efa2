"""Pages from the templates beside this file. Whatever is put into one is escaped."""

from typing import TYPE_CHECKING

from scorekeeper.core.report import BarChart, Grid, Heading, LineChart, Mention, parts_of

if TYPE_CHECKING:
    from jinja2 import Template


def _escaped(value: object) -> object:
    from html import escape

    from markupsafe import Markup

    return Markup(escape(value)) if type(value) is str else value


def template(name: str) -> "Template":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        finalize=_escaped,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.tests["grid"] = lambda block: isinstance(block, Grid)
    templates.tests["heading"] = lambda block: isinstance(block, Heading)
    templates.tests["line_chart"] = lambda block: isinstance(block, LineChart)
    templates.tests["bar_chart"] = lambda block: isinstance(block, BarChart)
    templates.tests["mention"] = lambda part: isinstance(part, Mention)
    templates.filters["parts"] = parts_of
    return templates.get_template(name)
