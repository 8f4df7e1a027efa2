"""Finding the stored game that an earlier release made of a sheet's game, when it read the sheet otherwise.

A game from a sheet is known by what it says, so a better reading has a new id. Earlier releases missed dates, extras
and players, garbled names, and took other columns for players. What the two readings still share is their scores.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.core.names import name_key
from scorekeeper.core.spelling import squeezed
from scorekeeper.play.outcome import Outcome
from scorekeeper.play.record import GameRecord


class Scores(NamedTuple):
    """What two readings of a game are compared by."""

    date: str | None
    names: tuple[str, ...]  # only their ASCII letters and digits, which no encoding garbles
    cards: tuple[Hashable, ...]  # for each seat its boxes, or else its total

    @classmethod
    def of(cls, record: GameRecord, outcome: Outcome) -> "Scores":
        names = (squeezed(name_key(name).encode("ascii", "ignore").decode()) for name in record.info.players)
        boxes = (games.cards().boxes_in_facts(facts) for facts in outcome.facts)
        cards = (card or total for card, total in zip(boxes, outcome.totals, strict=False))
        return cls(record.info.date, tuple(names), tuple(cards))

    @property
    def misread_dates(self) -> tuple[str | None, ...]:
        """The date, and what may have been stored for it: none, or the same year of this century."""
        return (self.date, None, f"20{self.date[2:]}") if self.date else (None,)

    def shared_seats(self, stored: "Scores") -> int:
        """How many seats have the same scores, provided that these are all the seats of one of the two."""
        seats = [
            (name, stored.names[stored.cards.index(card)])
            for name, card in zip(self.names, self.cards, strict=False)
            if card in stored.cards
        ]
        if stored.date not in self.misread_dates or len(seats) < min(len(self.cards), len(stored.cards)):
            return 0
        # Two equal totals are evidence enough, even where headings such as "Score 1" were taken for the names.
        return len(seats) if seats[1:] or any(name in other or other in name for name, other in seats) else 0


class MisreadGames:
    """The stored games that may be misreadings. Each stands for at most one game of a file."""

    def __init__(self) -> None:
        self._games: dict[int, tuple[str, Scores]] = {}  # each uid with its scores, by the game's number
        self._numbers: dict[tuple[str | None, Hashable], list[int]] = defaultdict(list)  # by date and card
        self._claimed: set[str] = set()
        self._last: int | None = None  # the number that the file's previous game is stored under

    def __bool__(self) -> bool:
        return bool(self._games)

    def add(self, number: int, record: GameRecord, outcome: Outcome) -> None:
        if games.has_cards(record.info.rules) and all(map(games.cards().is_bare_score, record.moves)):
            scores = Scores.of(record, outcome)
            self._games[number] = record.info.uid, scores
            for card in set(scores.cards):
                self._numbers[scores.date, card].append(number)

    def claim(self, number: int, uid: str) -> None:
        self._claimed.add(uid)
        self._last = number

    def uid_for(self, game: Scores, following: Scores | None, is_first: bool) -> str | None:
        """`following` is the file's next game. An import stores a file's games under numbers in a row."""
        for number in self._candidates(game):
            uid, stored = self._games[number]
            if uid in self._claimed or not (shared := game.shared_seats(stored)):
                continue
            # Undated totals agree by chance too often, so the games around them must agree as well.
            is_plain = stored.date is not None or not all(isinstance(card, int) for card in stored.cards)
            after = self._games.get(number + 1)
            is_in_a_row = number - 1 == self._last or (following and after and following.shared_seats(after[1]))
            is_whole_file = is_first and not following and (shared > 1 or shared == len(stored.cards))
            if is_plain or is_in_a_row or is_whole_file:
                self.claim(number, uid)
                return uid
        return None

    def _candidates(self, game: Scores) -> Iterator[int]:
        if self._last is not None and self._last + 1 in self._games:
            yield self._last + 1
        for date in game.misread_dates:
            for card in game.cards:
                yield from self._numbers.get((date, card), ())
