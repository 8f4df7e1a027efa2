"""Where a table fits another reading as well as the one that was proposed. Each is a condition and a sentence."""

import re
from collections import defaultdict
from itertools import filterfalse, islice, pairwise

from scorekeeper.core.errors import shown
from scorekeeper.core.label_keys import label_key
from scorekeeper.core.names import name_key
from scorekeeper.formats.languages import Word
from scorekeeper.formats.reading_options import HOLDS, Role
from scorekeeper.formats.spreadsheet import labels
from scorekeeper.formats.spreadsheet.cells import MOST_BOXES_PAY, column_letters, is_score, score_in
from scorekeeper.formats.spreadsheet.mapped_rows import MappedRows
from scorekeeper.formats.spreadsheet.mapping import SheetMapping
from scorekeeper.formats.spreadsheet.stated import NO_HEADINGS
from scorekeeper.formats.understanding import ANY_COLUMN, flag

_ROWS_SAMPLED = 1_000
_FEW_ROUNDS = 4  # over so few, a player's scores may count up by chance
_ColumnDoubt = tuple[str, *tuple[Role, ...]] | None  # the reason, the role that it was given, and others that fit


class TableDoubts:
    def __init__(self, mapping: SheetMapping, rows: MappedRows, unused: list[int]) -> None:
        self._mapping, self._reading, self._unused = mapping, mapping.reading, unused
        self._rows = [row for row in islice(rows, _ROWS_SAMPLED) if row.filled()[1:]]
        self._says_games = not mapping.first.keys().isdisjoint((Role.GAME, Role.DATE, Role.TITLE, Role.WINNER))
        self._takes_rounds = bool(mapping.reading.options.score_sheets.round_score)
        self._players, self._names = mapping.columns_of(Role.PLAYER), mapping.columns_of(Role.NAME)
        self._owners = {column: labels.whose_score(mapping.header.text(column)) for column in self._players}
        self._people = {name_key(owner or mapping.header.text(column)) for column, owner in self._owners.items()}
        self._people |= {name_key(row.text(column)) for row in self._rows for column in self._names}

    def name_all(self, is_game_a_row: bool) -> None:
        mapping, texts_in = self._mapping, defaultdict[int, list[str]](list)
        if self._rows[1:] and not (self._reading.options.rows or mapping.has_row_each_turn or mapping.has_boxes):
            self._doubt_rows(is_game_a_row)
        for row in self._rows:
            for column in row.filled():
                texts_in[column].append(row.texts[column])
        for column in sorted(texts_in.keys() & {*mapping.columns, *self._unused} - self._reading.stated.roles.keys()):
            about = self._about_player if column in self._owners else self._about_other
            if doubt := about(column, heading := mapping.header.text(column), texts_in[column]):
                reason, *roles = doubt
                name = heading if heading and mapping.header.texts.count(heading) == 1 else column_letters(column)
                answers = {f"it holds {HOLDS[role]}": flag("--column", f"{name}={role}") for role in roles}
                answers["the columns hold something else"] = ANY_COLUMN
                self._reading.doubt(f"{shown(mapping.label_of(column))} {reason}.", answers)

    def _doubt_rows(self, is_game_a_row: bool) -> None:
        mapping, first, answers = self._mapping, self._rows[0], {"each row is a whole game": "--rows games"}
        answers |= {"each row is a round": "--rows rounds"} if self._takes_rounds else {}
        keys = (tuple(mapping.text(row, role) for role in (Role.GAME, Role.DATE, Role.TITLE)) for row in self._rows)
        ids = [key for key in keys if _is_an_id(key[0])]
        says_games = self._says_games or self._names or labels.heads_a_game(first.first_text)
        turns = [c for c in self._unused if labels.is_turn(mapping.label_of(c)) or labels.numbered_turn(first.text(c))]
        scores = [score_in(first.text(column)) or 0 for column in mapping.columns_of(Role.PLAYER, Role.SCORE)]
        if is_game_a_row and self._players and len(set(ids)) < len(ids):
            answers |= {"each row is one player's": ANY_COLUMN}
            self._reading.doubt("The headings were taken for players, though a game's id comes again.", answers)
        elif turns and not self._takes_rounds and max(scores, default=0) <= MOST_BOXES_PAY:
            self._reading.doubt("It may have a score for each turn, which needs its box's name beside it.", answers)
        elif self._takes_rounds and (turns or (is_game_a_row and not says_games)):
            self._reading.doubt("Nothing settles whether the rows are games or rounds.", answers)

    def _about_player(self, column: int, heading: str, texts: list[str]) -> _ColumnDoubt:
        first = self._mapping.first
        is_apart = any(column < first.get(role, 0) < self._players[-1] for role in (Role.ROUND, Role.GAME, Role.DATE))
        is_long = self._players[2:] and len(texts) > (_FEW_ROUNDS if Role.ROUND in first else 2)
        if is_apart or (column == self._players[0] and is_long and _counts_rows(texts)):
            roles = (Role.PLAYER, *[Role.ROUND] * self._takes_rounds, Role.GAME, Role.IGNORE)
            return "was taken for a player, though it may only number the rows", *roles
        # Such as "Team score" or "Ada upper" beside Ada, or a Max that is always someone's score.
        owner, (first_word, *more_words) = self._owners[column], re.split("[ _']", heading)
        is_unlike = 2 * sum(bool(other) == bool(owner) for other in self._owners.values()) <= len(self._owners)
        is_about_someone = more_words and not owner and name_key(first_word) in self._people
        rows = self._rows if labels.is_statistic(heading) and self._players[2:] and texts[1:] else ()
        changes = (later for row, later in pairwise([NO_HEADINGS, *rows]) if later.text(column) != row.text(column))
        if is_unlike or is_about_someone or (rows and all(row.texts.count(row.text(column)) > 1 for row in changes)):
            return "was taken for a player, though it is unlike the others", Role.PLAYER, Role.IGNORE
        return None

    def _about_other(self, column: int, heading: str, texts: list[str]) -> _ColumnDoubt:
        mapping, said, is_unused = self._mapping, labels.meaning(heading), column in self._unused
        role = Role.IGNORE if is_unused else mapping.columns[column].role
        may_be_titles = said in (Word.GAME, Word.TITLE) and labels.without_id(heading) == label_key(heading)
        if may_be_titles and role in (Role.GAME, Role.IGNORE) and (words := list(filterfalse(_is_an_id, texts))):
            return f"holds words, such as {shown(words[0])}, that were not taken for titles", role, Role.TITLE
        if not is_unused:
            return None
        has_title = len(set(texts)) > 1 and any(labels.rules_titled(text, self._reading.options) for text in texts)
        if has_title and 2 * len(texts) >= len(self._rows) and Role.TITLE not in mapping.first:
            return "may hold the games' titles, and was not used", role, Role.TITLE
        holds_names = 2 * sum(not is_score(text) and name_key(text) in self._people for text in texts) > len(texts)
        # A winner or a dealer is sometimes the row's own player, as an opponent never is.
        is_rows_own = (row.text(column) in map(row.text, self._names) for row in self._rows)
        if self._names and (holds_names or said is Word.OPPONENT) and not any(is_rows_own):
            return "holds other players' names, and was not used", role
        may_lack_winner = self._reading.options.score_sheets.winners and Role.WINNER not in mapping.first
        if holds_names and may_lack_winner and not mapping.has_row_each_round:
            return "holds the players' names, and was not used", role, Role.WINNER
        if self._players and not holds_names and self._may_say_whose(column, heading, texts):
            return "may say whose the scores are, and the headings were taken for the players", role
        has_one_score = len(mapping.columns_of(Role.SCORE)) == 1
        is_count = labels.is_statistic(heading) and max(score_in(text) or 0 for text in texts) > 1
        if has_one_score and is_count and not self._says_games:
            return "is about many games, so this may be only their standings", role
        if said is Word.SCORE and has_one_score:
            return "was not used, and another column was taken for the score", role, Role.SCORE
        return None

    def _may_say_whose(self, column: int, heading: str, texts: list[str]) -> bool:
        """Whether it is such as `player_id`, or `home` beside `home_score`, or has a word for each row of a day."""
        is_of_people = labels.meaning(labels.without_id(heading)) in (Word.PLAYER, Word.MAYBE_PLAYER, Word.OPPONENT)
        is_of_people = is_of_people and labels.meaning(heading) in (None, Word.OPPONENT)
        rows = self._rows if len(texts) == len(self._rows) else ()
        words = {(self._mapping.text(row, Role.DATE), row.text(column)) for row in rows}
        days = {day for day, _ in words if day}
        parts_days = 0 < 2 * len(days) <= len(words) == len(texts) and not any(map(_is_an_id, texts))
        return is_of_people or parts_days or name_key(heading) in self._people


def _is_an_id(text: str) -> bool:
    """Whether it is such as 7, G7, "Game 7" or a date, and not such as "Ludo" or "Phase 10"."""
    return bool(is_score(text) or re.fullmatch(r"#?(?=.*[0-9])[\w.:/-]+", text) or labels.heads_a_game(text))


def _counts_rows(texts: list[str]) -> bool:
    """Whether it counts by ones from 1 or to 1, perhaps several times over."""
    numbers = [score_in(text) or 0 for text in texts]
    steps = [later - number for number, later in pairwise(numbers) if later != numbers[0]]
    return 1 in numbers and len(steps) > 1 and set(steps) <= {1, -1}
