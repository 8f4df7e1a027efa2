"""The games of cards that stand side by side, each with its own labels: different games, or a card for each player."""

from collections.abc import Iterator

from scorekeeper.core.names import name_key
from scorekeeper.formats.reading_options import Role
from scorekeeper.formats.spreadsheet.drafts import Caption, Draft


def joined(cards: list[list[Draft]], solo: bool) -> Iterator[Draft]:
    """The games of one row of cards. Someone alone on a card played with their neighbours, on the same day."""
    games: list[Draft] = []
    before: list[Draft] = []
    for card in filter(None, cards):
        for place, draft in enumerate(card):
            if before:
                _share_headings(before[-1], draft)
            if not solo and place < len(before) and _are_one_game(before[place], draft):
                before[place].columns += draft.columns
                before[place].notes += draft.notes
                card[place] = before[place]
            else:
                games.append(draft)
        before = card
    return iter(games)


def _share_headings(left: Draft, draft: Draft) -> None:
    """A title or date over the first card holds until another has its own."""
    if _day(draft) is None and Role.DATE in left.about:
        draft.about[Role.DATE] = left.about[Role.DATE]
    draft.caption = Caption(draft.caption.date or left.caption.date, draft.caption.rules or left.caption.rules)


def _day(draft: Draft) -> str | None:
    cell = draft.about.get(Role.DATE) or draft.caption.date
    return cell.text if cell else None


def _are_one_game(left: Draft, draft: Draft) -> bool:
    names = [name_key(column.name.text) for column in (*left.columns, *draft.columns)]
    return len(draft.columns) == 1 and len(set(names)) == len(names) and _day(left) in (None, _day(draft))
