"""What the headings, row labels and titles of a score sheet mean."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TypeGuard

from scorekeeper import games
from scorekeeper.core.label_keys import LabelPatterns, label_key
from scorekeeper.core.options import RuleSet
from scorekeeper.core.spelling import tidy
from scorekeeper.formats.dates import is_date
from scorekeeper.formats.languages import LANGUAGES, VARIANTS, Word
from scorekeeper.formats.reading_options import ReadingOptions
from scorekeeper.formats.spreadsheet.cells import is_score
from scorekeeper.games import rule_sets
from scorekeeper.games.yacht.paper.cards import is_five_dice
from scorekeeper.games.yacht.paper.lines import NUMBERED_BOXES, CardLine, LineRole, line_named

Meaning = Word | CardLine
TOTALS = (Word.TOTAL, Word.SUM)
_LABEL_LENGTH = 80
_LONGEST_LABEL = 5  # words
_DIE_FACES = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")
_ORDINAL = r"^([0-9]+)(?:st|nd|rd|th|e|te|ste|de|a|ere?|re|eme)\b"
_FEW_BOXES = 2  # so many may be players' names, such as Ace and Y
_DETAIL_WORDS = frozenset(word for language in LANGUAGES.values() for word in language.details.split())
_STATISTICS = "|".join(language.statistics for language in LANGUAGES.values())


@cache
def _headings() -> LabelPatterns[Word]:
    return LabelPatterns(language.headings for language in LANGUAGES.values())


def without_brackets(label: str) -> str:
    return re.sub(r"\(.*\)", "", tidy(label[:_LABEL_LENGTH].replace("™", "")))


def _words(label: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label[:_LABEL_LENGTH])
    return [key for word in re.split(r"[\s_=:,/-]+", spaced) if (key := label_key(word))]


def _meaning_of_key(key: str) -> Meaning | None:
    if key.isdigit():  # such as a date
        return None
    return line_named(key) or _headings().meaning(key)


@lru_cache(maxsize=4096)
def meaning(label: str) -> Meaning | None:
    """What a label means. A note in brackets, as in "Full house (25)", is passed over."""
    if not label or label.isdigit():
        return None
    return _meaning_of_key(label_key(without_brackets(label)))


@lru_cache(maxsize=4096)
def explained_line(label: str) -> CardLine | None:
    """The line whose name starts a longer label, as in "Aces = 1". A title may start so too, so callers take care."""
    words = _words(label)
    if words[1:] and words[0].isdigit() and is_box(listed := _meaning_of_key("".join(words[1:]))):
        return listed  # such as "7. Three of a kind"
    for length in range(min(len(words) - 1, _LONGEST_LABEL), 0, -1):
        line = line_named("".join(words[:length]))
        if line is not None:
            explanation = words[length:]
            # "Bonus if 63 or over" is the bonus, and "Bonus needed" is not.
            explains = len(explanation) > 2 or any(letter.isdigit() for letter in "".join(explanation))
            return line if explains or line.role in (LineRole.BOX, LineRole.AWARD) else None
    return None


def numbered_box(label: str) -> CardLine | None:
    """The box that a bare number or a picture of dice stands for, on a sheet that does not name those boxes."""
    if not label.isascii() and len(faces := set(label) - {" "}) == 1:
        label = faces.pop().translate(_DIE_FACES)
    box = NUMBERED_BOXES.get(label.removesuffix(".0"))
    return CardLine(box, LineRole.BOX) if box else None


def names_numbered_boxes(meanings: Iterable[Meaning | None]) -> bool:
    return any(is_box(line) and line.name in NUMBERED_BOXES.values() for line in meanings)


def has_role(line: Meaning | None, role: LineRole) -> TypeGuard[CardLine]:
    return isinstance(line, CardLine) and line.role is role


def is_box(line: Meaning | None) -> TypeGuard[CardLine]:
    return has_role(line, LineRole.BOX)


def is_award(line: Meaning | None) -> TypeGuard[CardLine]:
    return has_role(line, LineRole.AWARD)


def is_scored(line: Meaning | None) -> bool:
    """Whether it labels one of a player's scores or sums."""
    return isinstance(line, CardLine) or line in TOTALS


def count_boxes(meanings: Iterable[Meaning | None]) -> int:
    return len({line for line in meanings if is_box(line)})


def many_boxes(meanings: Iterable[Meaning | None]) -> bool:
    return count_boxes(meanings) > _FEW_BOXES


def is_detail(heading: str) -> bool:
    """Whether it heads a fact about the game, such as "Number of rounds" or "Running total"."""
    return not _DETAIL_WORDS.isdisjoint(_words(heading))


def is_statistic(label: str) -> bool:
    """Whether it labels a figure over many games, such as "Wins". Max is also a name, so callers take care."""
    return bool(re.fullmatch(_STATISTICS, label_key(without_brackets(label))))


def is_turn(heading: str) -> bool:
    return any(without_id(heading) in language.turns.split() for language in LANGUAGES.values())


def without_id(heading: str) -> str:
    """The label key of the Round in "RoundId" or "Round no."."""
    return re.sub("(id|no|nr|num|number)$", "", label_key(heading))


def numbered_turn(label: str) -> int | None:
    """The 2 of "Round 2", which may also be a whole game."""
    number = re.search("[0-9]+", label[:_LABEL_LENGTH])
    return int(number[0]) if number and is_turn(without_numbers(label)) else None


def whose_score(heading: str) -> str | None:
    """The Ada of "Ada's score", "ada_total" or "Punkte Ada"."""
    heading = heading[:_LABEL_LENGTH]
    for pattern in (
        r"(?P<name>.+?)(?:['\u2019]s)?[\s_:(-]+(?P<word>[^\W_]+)\)?",
        r"(?P<word>[^\W_]+)[\s_:.-]+(?P<name>.+)",
    ):
        match = re.fullmatch(pattern, heading)
        if match and meaning(match["word"]) in (Word.SCORE, *TOTALS) and not match["name"].isdigit():
            return match["name"]
    return None


def without_numbers(label: str) -> str:
    """What "2nd Yahtzee" and "3rd Yahtzee" share."""
    return re.sub("[0-9]+(st|nd|rd|th)?", "", label_key(label))


def numbered(word: Word, heading: str) -> int | None:
    """The 2 of "Game #2", "2nd game" or "Player 2"."""
    heading = re.sub(_ORDINAL, r"\1", " ".join(_words(heading.replace(":", ""))))
    match = re.fullmatch(r"(\D+)([0-9]{1,6})(\D*)|([0-9]{1,6})(\D+)", label_key(heading))
    if not match:
        return None
    # "Player 2 score" is a score, and "Player 2 name" a player.
    name = match[3] or match[1] or match[5]
    return int(match[2] or match[4]) if _meaning_of_key(name) is word else None


def _five_dice_titled(key: str) -> RuleSet | None:
    return rules if (rules := rule_sets.titled(key)) and is_five_dice(rules) else None


def rules_titled(title: str, options: ReadingOptions) -> RuleSet | None:
    """The rule set that a game's title names, with or without a number after it: "Kniffel", "Yahtzee #2".

    A game without cards is known by its title only if the file is being read for that game.
    """
    key, given = label_key(without_brackets(title)), options.rules
    keys = {key, key.rstrip("0123456789"), label_key(title)}
    if given and not is_five_dice(given) and keys & {label_key(given.name), label_key(given.base)}:
        return given
    if key.isdigit():
        return None
    house = next((rules for name, rules in options.houses.items() if label_key(name) == key), None)
    if not VARIANTS.isdisjoint(re.findall("[a-z]+", title[:_LABEL_LENGTH].lower())):  # even in brackets
        return house
    return house or _five_dice_titled(key.rstrip("0123456789"))


def wanted_rules(title: str, options: ReadingOptions) -> RuleSet | None:
    """The rule set that the title names, if it is of the game that the file is being read for."""
    rules, given = rules_titled(title, options), options.rules
    if given and games.takes_sheets(given) and not is_five_dice(given):
        return rules if rules is given else None
    return rules if rules and is_five_dice(rules) else None


def rules_mentioned(caption: str) -> set[RuleSet]:
    """The rule sets named among other words, as in "Our Yahtzee scores", and not in "Maxi Yatzy"."""
    words = _words(caption)
    found = set()
    for before, word, following in zip(["", *words], words, [*words[1:], ""], strict=False):
        rules = _five_dice_titled(word + following) or _five_dice_titled(word)
        if rules and VARIANTS.isdisjoint((before, following)):
            found.add(rules)
    return found


def heads_a_game(text: str) -> bool:
    """Whether the text is a date, or such as "Game #2"."""
    return numbered(Word.GAME, text) is not None or (not is_score(text) and is_date(text))
