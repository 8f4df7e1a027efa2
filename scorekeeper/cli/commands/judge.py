"""The `judge` command."""

from typing import Annotated

import typer

from scorekeeper import games
from scorekeeper.cli.app_context import AppContext
from scorekeeper.cli.asking import question
from scorekeeper.cli.parameters import AsJson, Filled, Rules, Settings, complete_box
from scorekeeper.games import rule_sets


def judge(
    ctx: typer.Context,
    rules: Rules = None,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="DICE [BOX]", help="The dice, and one box if you like.", autocompletion=complete_box),
    ] = None,
    filled: Filled = None,
    compare: Annotated[bool, typer.Option("--compare", help="Set the rule sets side by side.")] = False,
    point: Annotated[int | None, typer.Option(metavar="N", help="Buck Dice: the point.")] = None,
    total: Annotated[int | None, typer.Option(metavar="N", help="Buck Dice: the total before the throw.")] = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Say what a throw is worth, and by which rule.

    Example: scorekeeper judge yacht 33333 full-house --compare

    Example: scorekeeper judge buck 555 --point 3 --total 13
    """
    app = ctx.ensure_object(AppContext)
    rule_set = app.rule_set(rules, settings)
    referee = games.referee(rule_set)
    asked = question(words, {"filled": filled, "point": point, "total": total}, referee.judge_needs(rule_set))
    if not words and (follow_up := referee.follow_up(rule_set, asked)) and follow_up.flag not in asked.flags:
        from scorekeeper.ui import prompts  # questionary is heavy

        answer = prompts.choose(follow_up.message, follow_up.answers)
        asked = asked._replace(flags={**asked.flags, follow_up.flag: answer})
    others = []
    if compare:
        houses = app.house_rules(required=False).values()
        others = rule_sets.relatives(rule_set) + [
            h for h in houses if h.game == rule_set.game and h.name != rule_set.name
        ]
    app.show(referee.judge(rule_set, asked, others), as_json)
