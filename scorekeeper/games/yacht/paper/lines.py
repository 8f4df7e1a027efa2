"""A five-dice card's lines and labels. Each pattern matches a whole `label_key`; a language is one entry."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from scorekeeper.core.label_keys import LabelPatterns
from scorekeeper.games.yacht.rules.boxes import (
    ALL,
    BIG,
    CHANCE,
    FOUR_KIND,
    FULL_HOUSE,
    ONE_PAIR,
    SMALL,
    THREE_KIND,
    TWO_PAIRS,
    UPPER,
    YACHT,
    box_named,
)


class LineRole(Enum):
    BOX = auto()  # one turn's score
    AWARD = auto()  # points beside the boxes, which cannot be worked out from them
    SUM = auto()  # worked out from the boxes, and so only checked
    SECTION = auto()  # a section's name, which heads its boxes or labels their sum


class CardLine(NamedTuple):
    name: str
    role: LineRole


ONES, TWOS, THREES, FOURS, FIVES, SIXES = UPPER
UPPER_SECTION, LOWER_SECTION = "upper section", "lower section"
UPPER_SUM, BONUS, LOWER_SUM = "upper", "bonus", "lower"
EXTRA_POINTS, FURTHER_COUNT = "extra", "further five alike"
BOXES = ALL
NUMBERED_BOXES = {str(face): box for face, box in enumerate(UPPER, 1)}  # a card may label these with a bare number
_ROLES = {
    **dict.fromkeys((UPPER_SECTION, LOWER_SECTION), LineRole.SECTION),
    **dict.fromkeys((UPPER_SUM, BONUS, LOWER_SUM), LineRole.SUM),
    **dict.fromkeys((EXTRA_POINTS, FURTHER_COUNT), LineRole.AWARD),
}

_FIVE_ALIKE = "(yahtzee|yatzy|yatzee|yacht|kniffel|yams?|jatsi)"
_ENGLISH = ("(ones|aces)", *UPPER[1:])

LANGUAGES = {
    "en": {  # the boxes also go by every name that can be typed at the table
        **{box: f"(count(andadd)?|add|sumof)(only|all)?{name}" for box, name in zip(UPPER, _ENGLISH, strict=True)},
        SMALL: "sm(al)?l?str(t|ght)?",
        BIG: "(lg|lrg|large|big)str(t|ght)?",
        UPPER_SECTION: "upper(section)?|(top|upper)(section|half)",
        LOWER_SECTION: "lower(section)?|(bottom|lower)(section|half)",
        UPPER_SUM: "((sub)?(total|sum)(of)?(the)?)?(upper|top)(section|half)?(sub)?(total|sum)(score)?"
        "|(total(of)?)?upper(section)?score|(sub)?(total|sum)(of)?(the)?(upper|top)(section|half)?"
        "|(upper|top)(section|half)?(sub)?(total)?(w|wo|with|without|incl|including|plus|before|after)bonus",
        LOWER_SUM: "((sub)?(total|sum)(of)?(the)?)?(lower|bottom)(section|half)?(sub)?(total|sum)(score)?"
        "|(total(of)?)?lower(section)?score|(sub)?(total|sum)(of)?(the)?(lower|bottom)(section|half)?",
        BONUS: "(upper|top)?(section|half)?bonus(points|score)?|63bonus",
        FURTHER_COUNT: "(number|num|no|count)?(of)?(additional|extra|further|bonus|more|multiple|repeat)"
        f"({_FIVE_ALIKE}s?|fivealike)(count)?|{_FIVE_ALIKE}bonus(count|ticks|checks)|(check|tick)?foreachbonus"
        f"|(2nd|3rd|[45]th){_FIVE_ALIKE}(bonus)?|(bonus{_FIVE_ALIKE}|{_FIVE_ALIKE}bonus)[1-5]",
        EXTRA_POINTS: rf"extras?|(?!upper|totaa?l|su[bm]|gesamt)\w+bonus(es)?"
        f"|{_FIVE_ALIKE}bonus(points|score)|score100per(check|tick|x)?",
    },
    "de": {
        ONES: "(nur|alle)?einser(zahlen)?|einer|einsen|1er",
        TWOS: "(nur|alle)?zweier(zahlen)?|zweien|2er",
        THREES: "(nur|alle)?dreier(zahlen)?|dreien|3er",
        FOURS: "(nur|alle)?vierer(zahlen)?|4er",
        FIVES: "(nur|alle)?fue?nfer(zahlen)?|fue?nfen|5er",
        SIXES: "(nur|alle)?sechser(zahlen)?|sechsen|6er",
        ONE_PAIR: "(ein|1)paar",
        TWO_PAIRS: "(zwei|2)paare?",
        THREE_KIND: "(dreier|3er)pasch|(drei|3)gleiche",
        FOUR_KIND: "(vierer|4er)pasch|(vier|4)gleiche",
        FULL_HOUSE: "volleshaus",
        SMALL: "kl(eine)?str(asse)?",
        BIG: "gr(osse)?str(asse)?",
        YACHT: "kniffel",
        UPPER_SECTION: "obererteil|oben",
        LOWER_SECTION: "untererteil|unten",
        UPPER_SUM: "(gesamt|(zwischen|gesamt)?summe)(obererteil|oben)|(obererteil|oben)(gesamt|summe)",
        LOWER_SUM: "(gesamt|(zwischen|gesamt)?summe)(untererteil|unten)|(untererteil|unten)(gesamt|summe)",
        FURTHER_COUNT: "(weitere|zusatzliche|zusatz)r?kniffel",
    },
    "sv": {
        ONES: "ettor|1or",
        TWOS: "tvaor|2or",
        THREES: "treor|3or",
        FOURS: "fyror|4or",
        FIVES: "femmor|5or",
        SIXES: "sexor|6or",
        ONE_PAIR: "(ett|1)?par",
        TWO_PAIRS: "(tva|2)par",
        THREE_KIND: "(tre|3)(tal|lika)|triss",
        FOUR_KIND: "(fyr|4)tal|(fyra|4)lika",
        FULL_HOUSE: "kak",
        SMALL: "(liten|lilla)(stege|straight)|lstege",
        BIG: "stora?(stege|straight)|sstege",
        CHANCE: "chans",
    },
    "da": {
        ONES: "enere|ettere|1ere",
        TWOS: "toere|2ere",
        THREES: "treere|3ere",
        FOURS: "firere|4ere",
        FIVES: "femmere|5ere",
        SIXES: "seksere|6ere",
        ONE_PAIR: "etpar",
        TWO_PAIRS: "topar",
        THREE_KIND: "(tre|3)ens",
        FOUR_KIND: "(fire|4)ens",
        FULL_HOUSE: "(fuldt)?hus",
        SMALL: "lillestraight|lav",
        BIG: "storstraight|hoj",
        CHANCE: "chancen",
    },
    "no": {  # the rest is as in Danish or Swedish
        THREE_KIND: "(tre|3)like",
        FOUR_KIND: "(fire|4)like",
        FULL_HOUSE: "fullthus",
        CHANCE: "sjanse",
    },
    "fi": {
        ONES: "ykkoset",
        TWOS: "kakkoset",
        THREES: "kolmoset",
        FOURS: "neloset",
        FIVES: "vii?toset",
        SIXES: "kuu?toset",
        ONE_PAIR: "(yksi|1)?pari",
        TWO_PAIRS: "(kaksi|2)paria",
        THREE_KIND: "(kolme|3)samaa|kolmoisluku|kolmiluku",
        FOUR_KIND: "(nelja|4)samaa|neloisluku|neliluku",
        FULL_HOUSE: "tayskasi|mokki",
        SMALL: "(pieni|pikku)suora",
        BIG: "(iso|suuri)suora",
        YACHT: "jatsi",
        CHANCE: "sattuma",
        BONUS: "hyvitys",
    },
    "nl": {
        ONES: "(telalle)?ee?nen|1en",
        TWOS: "(telalle)?tweeen|2en",
        THREES: "(telalle)?drieen|3en",
        FOURS: "(telalle)?vieren|4en",
        FIVES: "(telalle)?vijven|5en",
        SIXES: "(telalle)?zessen|6en",
        THREE_KIND: "(drie|3)(gelijke|dezelfde)",
        FOUR_KIND: "(vier|4)(gelijke|dezelfde)",
        SMALL: "kl(eine)?straat",
        BIG: "gr(ote)?straat",
        YACHT: "(vijf|5)(gelijke|dezelfde)|topscore50?",  # a bare "Top score" is more often English
        CHANCE: "kans|vrijekeus",
        UPPER_SECTION: "deel1|bovenstehelft",
        LOWER_SECTION: "deel2|onderstehelft",
        UPPER_SUM: "(sub)?totaal(van)?(de)?(deel1|boven(ste)?(helft|deel)?)",
        LOWER_SUM: "(sub)?totaal(van)?(de)?(deel2|onder(ste)?(helft|deel)?)",
    },
    "fr": {
        ONES: "as|uns?|totaldes(1|as)",
        TWOS: "deux|totaldes2",
        THREES: "trois|totaldes3",
        FOURS: "quatre|totaldes4",
        FIVES: "cinq|totaldes5",
        SIXES: "six|totaldes6",
        THREE_KIND: "brelan",
        FOUR_KIND: "carre",
        FULL_HOUSE: "full",
        SMALL: "(petite|pte?|p)suite",
        BIG: "(grande|gde?|gr?)suite",
        YACHT: "yams?",
        UPPER_SECTION: "(partie|section)(superieure|haute)",
        LOWER_SECTION: "(partie|section)(inferieure|basse)",
        UPPER_SUM: "(sous)?total(de)?(la)?(partie|section)?(superieure?|haute?)",
        LOWER_SUM: "(sous)?total(de)?(la)?(partie|section)?(inferieure?|bas(se)?)",
        BONUS: "prime",
        EXTRA_POINTS: f"prime{_FIVE_ALIKE}",
        FURTHER_COUNT: f"{_FIVE_ALIKE}s?supplementaires?",
    },
}

# What a cell for further five alike may say in place of a count.
ANSWERS = dict.fromkeys(["yes", "true", "ja", "kylla", "oui"], 1) | dict.fromkeys(
    ["no", "false", "nein", "nej", "nei", "nee", "ei", "non"], 0
)


@cache
def _patterns() -> LabelPatterns[str]:
    return LabelPatterns(LANGUAGES.values())


def line_named(key: str) -> CardLine | None:
    """The line with this label in any language. `key` is the label as `label_key` gives it."""
    name = box_named(key) or _patterns().meaning(key)
    return CardLine(name, _ROLES.get(name, LineRole.BOX)) if name else None
