"""The words on score sheets that belong to no one game. A language is one entry; a game keeps its own labels."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple


class Word(StrEnum):
    """What a heading or a row's label means."""

    PLAYER = auto()
    GAME = auto()  # its number, id or title
    TITLE = auto()
    DATE = auto()
    MAYBE_DATE = auto()  # a date if its cells are dates
    BOX = auto()
    SCORE = auto()
    MAYBE_SCORE = auto()  # the score if nothing else is
    TOTAL = auto()
    SUM = auto()  # a section's sum or the total, as its place on the sheet decides
    NOTE = auto()
    ASIDE = auto()  # beside the scores, and not a player
    # An export adds these.
    RULES = auto()
    HOUSE = auto()
    OPTIONS = auto()
    UID = auto()
    RECORD = auto()
    TAGS = auto()


EXPORTED = (Word.RULES, Word.HOUSE, Word.OPTIONS, Word.UID, Word.RECORD, Word.TAGS)


class Language(NamedTuple):
    headings: Mapping[Word, str]  # each pattern matches a whole `label_key`
    details: str  # words that mark a heading as a fact about the game, such as its length, and not as a name
    months: str = ""  # how each starts, where dateutil does not know them


LANGUAGES = {
    "en": Language(
        {
            Word.PLAYER: "players?|names?|playersnames?|playername|who",
            Word.GAME: "(game|match)(id|no|nr|num|number|seq|index)?|play(id|no|number)",
            Word.TITLE: "(board)?game(name|title|type|played)|boardgame|title|variant",
            Word.DATE: "(game)?date(played|time)?|played(on|at)?|when|timestamp",
            Word.MAYBE_DATE: "day|time|(game)?(start(ed)?|created|end(ed)?|finished)(at|on|time|date)?"
            "|(play|match|session)date|dateof(play|game)|dateandtime",
            Word.BOX: "category|box|combination",
            Word.SCORE: "scores?|points|pts|value",
            Word.MAYBE_SCORE: "results?|(player|game|end)(score|points)",
            Word.TOTAL: "(grand|final|game|recorded|reported|written|computed|calculated)?"
            "total(s|score|points)?|final(score)?",
            Word.SUM: "subtotal|sum|(sub)?(total|sum)(with|without|incl|including|excl|plus|before|after)?bonus",
            Word.NOTE: "notes?|comments?|remarks?",
            Word.ASIDE: "maximum|max(score|points)|howtoscore|teamtotal|average|avg|mean|id",
            **{word: word.value for word in EXPORTED},
        },
        "number num nr count id index seq round "
        "duration length minutes mins seconds secs time timestamp year week rounds turns rolls "
        "throws winner winning losing highest lowest highscore most least average avg combined sum margin difference "
        "diff spread rating elo running cumulative season opponent modified updated version target "
        "elapsed playtime goal limit",
    ),
    "de": Language(
        {
            Word.PLAYER: "spieler(in|name)?|namen",
            Word.GAME: "(spiel|partie)(nr|nummer)?",
            Word.TITLE: "spielname|titel",
            Word.DATE: "(spiel)?datum",
            Word.BOX: "kategorie|feld|kombination",
            Word.SCORE: "punkte|punktzahl",
            Word.MAYBE_SCORE: "ergebnis",
            Word.TOTAL: "endsumme|endergebnis|endstand|gesamtpunkte|gesamtpunktzahl",
            Word.SUM: "gesamt|(zwischen|gesamt)?summe",
            Word.NOTE: "notiz(en)?|(be|an)merkung(en)?|kommentare?",
            Word.ASIDE: "durchschnitt|wertung",
        },
        "anzahl dauer spieldauer minuten runden sieger gewinner differenz",
        "jan|jaen feb mar|maer|mrz apr mai jun jul aug sep okt nov dez",
    ),
    "sv": Language(
        {
            Word.PLAYER: "namn|spelare",
            Word.GAME: "(spel|omgang|parti)(nr)?",
            Word.BOX: "kategori",
            Word.SCORE: "poang",
            Word.MAYBE_SCORE: "resultat",
            Word.TOTAL: "slutsumma|totalsumma|totalt|totalpoang",
            Word.SUM: "(del|mellan)?summa",
            Word.NOTE: "anteckning(ar)?|kommentarer",
            Word.ASIDE: "medel|genomsnitt",
        },
        "antal minuter vinnare",
        "jan feb mar apr maj jun jul aug sep okt nov dec",
    ),
    "da": Language(
        {
            Word.PLAYER: "navn|spillere?",
            Word.GAME: "spil(nr)?",
            Word.DATE: "dato",
            Word.SCORE: "point",
            Word.TOTAL: "ialt|samlet(sum)?|slutsum|totalsum",
            Word.SUM: "delsum|mellemsum",
            Word.NOTE: "noter|bemaerkning(er)?",
            Word.ASIDE: "gennemsnit",
        },
        "varighed minutter vinder",
        "jan feb mar apr maj jun jul aug sep okt nov dec",
    ),
    "no": Language(
        {
            Word.GAME: "spill(nr)?",
            Word.SCORE: "poeng",
            Word.TOTAL: "sluttsum|poengsum",
            Word.NOTE: "notat(er)?|merknad(er)?",
            Word.ASIDE: "gjennomsnitt",
        },
        "antall varighet vinner",
        "jan feb mar apr mai jun jul aug sep okt nov des",
    ),
    "fi": Language(
        {
            Word.PLAYER: "nimi|pelaajat?",
            Word.GAME: "peli(nro)?",
            Word.DATE: "paivamaara|paivays|paiva|pvm",
            Word.BOX: "kategoria|yhdistelma",
            Word.SCORE: "pisteet",
            Word.MAYBE_SCORE: "tulos",
            Word.TOTAL: "loppusumma|kokonaispisteet|kokonaissumma|lopputulos",
            Word.SUM: "valisumma|yhteensa|yht",
            Word.NOTE: "muistiinpanot?|huom(autus|autukset)?|kommentti|kommentit",
            Word.ASIDE: "keskiarvo",
        },
        "kesto voittaja",
        "tammi helmi maalis huhti touko kesa heina elo syys loka marras joulu",
    ),
    "nl": Language(
        {
            Word.PLAYER: "naam|spelers?",
            Word.BOX: "categorie|combinatie",
            Word.SCORE: "punten",
            Word.MAYBE_SCORE: "resultaat|uitslag",
            Word.TOTAL: "eindtotaal|eindscore|totaalgeneraal|totaalscore",
            Word.SUM: "(sub)?totaal(aantalpunten)?",
            Word.NOTE: "opmerking(en)?|notities?",
            Word.ASIDE: "gemiddelde|puntentelling",
        },
        "aantal duur winnaar",
        "jan feb maart|mrt apr mei jun jul aug sep okt nov dec",
    ),
    "fr": Language(
        {
            Word.PLAYER: "(pre)?noms?|joueurs?|joueuse|nomdujoueur",
            Word.GAME: "jeu|partien",
            Word.TITLE: "titre|nomdujeu",
            Word.BOX: "combinaison",
            Word.TOTAL: "total(general|final)|score(total|final)",
            Word.SUM: "soustotal|somme|total(1|2|i|ii)",
            Word.NOTE: "commentaires?|remarques?",
            Word.ASIDE: "moyenne",
        },
        "nombre duree gagnant vainqueur ecart",
        "jan fev mar avr mai juin juil aou sep oct nov dec",
    ),
}
