"""Pages from the templates beside this file. Whatever is put into one is escaped."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from scorekeeper.core.report import BarChart, Grid, Heading, LineChart, Mention, parts_of


def template(name: str) -> Template:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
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
    templates.tests["total"] = lambda part: isinstance(part, str) and bool(re.fullmatch(" -?[0-9]+", part))
    templates.filters["parts"] = parts_of
    return templates.get_template(name)
