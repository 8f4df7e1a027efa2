"""Headings in two rows, with the players' names in the upper one."""

from scorekeeper.formats.languages import Word
from scorekeeper.formats.spreadsheet.cells import Row, is_score
from scorekeeper.formats.spreadsheet.labels import TOTALS, meaning


def under_names(names: Row, header: Row) -> Row | None:
    """Two rows of headings as one, where each player's name stands over their own Score and other columns."""
    meanings = [meaning(text) for text in header.texts]
    scores = [column for column, own in enumerate(meanings) if own in (Word.SCORE, *TOTALS)]
    if len(scores) < 2 or Word.PLAYER in meanings or names.number + 1 != header.number:
        return None
    owners = [names.text(0)]
    for column in range(1, len(meanings)):
        owners.append(names.text(column) or owners[-1])
    players = {owners[column] for column in scores}
    if len(players) < len(scores) or any(not name or meaning(name) or is_score(name) for name in players):
        return None
    texts = [
        f"{owner} {text}" if text and owner in players and own not in (Word.DATE, Word.GAME, Word.NOTE) else text
        for owner, text, own in zip(owners, header.texts, meanings, strict=True)
    ]
    return header._replace(texts=texts)
