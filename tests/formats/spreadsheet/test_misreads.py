"""Things on ordinary sheets that look like a player, a game or a box and are none, and the other way round."""

from itertools import accumulate

import pytest
from xlwt import Formula

from scorekeeper.core.errors import InputError
from tests.helpers.sheet_files import BOXES, HIGH, LOW, Sheet, as_csv, box_rows, read, xls, xlsx

GAMES = ["2025-03-14 yahtzee Ada 231, Ben 198", "2025-03-15 yahtzee Ada 177, Ben 260"]
UNDATED = [game[11:] for game in GAMES]
LOG = "Date,Ada,Ben\n2025-03-14,231,198\n2025-03-15,177,260\n"
NAMES, SCORES = ["", "Ada", "Ben"], box_rows(HIGH, LOW)
BOTH = ["yahtzee Ada 303, Ben 140"]
MAXIMA = [5, 10, 15, 20, 25, 30, 30, 30, 25, 30, 40, 50, 30]


class TestRowsUnderTheGames:
    @pytest.mark.parametrize("label", ["Best", "Wins", "Highest score", "Max", "Schnitt", "Snitt", "Victoires"])
    def test_a_statistic_is_no_game(self, label):
        got = read(f"{LOG}{label},204,229\n", "yahtzee")
        assert (got.games, got.problems, got.unread) == (GAMES, "", [label])
        assert read(f",Ada,Ben\nGame 1,231,198\nGame 2,177,260\n{label},204,229\n", "yahtzee").games == UNDATED

    def test_max_is_still_a_name(self):
        assert read(",Game 1,Game 2\nMax,231,177\n", "yacht").games == ["yacht Max 231", "yacht Max 177"]
        assert read("Name,Score\nMax,231\nBest,198\n", "yacht").games == ["yacht Max 231, Best 198"]

    def test_sums_with_no_label_are_no_game(self):
        got = read(f"{LOG},408,458\n", "yahtzee")
        assert (got.games, "row 4, column B (Ada): This row adds up the games above" in got.reply) == (GAMES, True)
        assert len(read(f"{LOG}2025-03-16,408,458\n", "yahtzee").games) == 3

    def test_other_names_further_down_are_refused(self):
        with pytest.raises(InputError, match="Row 4 has other names than row 1"):
            read(f"{LOG}Date,Ben,Cy\n2025-04-02,200,210\n", "yahtzee")
        with pytest.raises(InputError, match="Row 3 has other names than row 1"):
            read("Round,Ada,Ben\n1,5,3\nRound,Cy,Di\n1,2,2\n", "pad")


class TestColumnsBesideThePlayers:
    @pytest.mark.parametrize(
        "heading", ["Ada total", "Ada lead", "Games played", "Moves", "Stake", "Runde", "Tid", "Temps"]
    )
    def test_no_player(self, heading):
        got = read(f"Date,Ada,Ben,{heading}\n2025-03-14,231,198,45\n", "yahtzee")
        assert (got.games, got.unread) == (GAMES[:1], [heading])

    @pytest.mark.parametrize("heading", ["{} Score", "{}'s total", "{}_points", "Punkte {}", "{} (pts)", "score.{}"])
    def test_a_name_with_a_word_for_the_score(self, heading):
        got = read(
            f"Date,{heading.format('Ada')},Ada upper,{heading.format('Ben')}\n2025-03-14,231,60,198\n", "yahtzee"
        )
        assert (got.games, got.unread) == (GAMES[:1], ["Ada upper"])

    @pytest.mark.parametrize("seat", ["{0},Score", "{0},{0} score", "{0} player,{0} score"])
    def test_seats_named_by_role(self, seat):
        headings = f"Date,{seat.format('East')},{seat.format('West')}"
        assert read(f"{headings}\n2025-03-14,Ada,231,Ben,198\n", "yahtzee").games == GAMES[:1]


class TestWorkbooks:
    def test_standings_are_no_game(self):
        games = Sheet([["Date", "Ada", "Ben"], ["2025-03-14", 231, 198]])
        standings = Sheet([["Player", "Games", "Total", "Average"], ["Ada", 2, 408, 204]], name="All")
        got = read(xlsx(games, standings), "yahtzee", doubted=True)
        assert (got.games, "went unused: 'All'" in got.doubts) == (GAMES[:1], True)

    def test_a_heading_merged_over_two_rows_was_read(self):
        rows = [["Date", "Scores", ""], NAMES, ["2025-03-14", 231, 198]]
        got = read(xlsx(Sheet(rows, ((0, 1, 0, 0), (0, 0, 1, 2)))), "yahtzee")
        assert (got.games, got.unread) == (GAMES[:1], [])

    def test_an_xls_formula_that_was_never_worked_out(self):
        rows = [["Date", "Ada", "Ben"], ["2025-03-14", Formula("200+31"), 198]]
        assert "B2 holds a formula with no stored value" in read(xls(Sheet(rows)), "yahtzee").problems


class TestCards:
    @pytest.mark.parametrize("heading", ["Max", "Max. point", "Maxpoäng", ""])
    def test_a_column_of_maxima_is_no_player(self, heading):
        got = read([["", heading, "Ada", "Ben"], *box_rows(MAXIMA, HIGH, LOW)])
        assert (got.games, got.unread) == (BOTH, [heading or "column B"])

    def test_max_may_play_and_anyone_may_play_perfectly(self):
        assert read([["", "Ada", "Max"], *box_rows(MAXIMA, LOW)]).games == ["yahtzee Ada 375, Max 140"]

    def test_pictures_of_dice(self):
        assert read([NAMES, *box_rows(HIGH, LOW, labels=[*(face * 3 for face in "⚀⚁⚂⚃⚄⚅"), *BOXES[6:]])]).games == BOTH

    def test_only_the_explanation_names_the_box(self):
        faces = [f"nur {name} zählen" for name in ("Einser", "Zweier", "Dreier", "Vierer", "Fünfer", "Sechser")]
        rows = box_rows([*faces, *[""] * 7], HIGH, LOW, labels=[*[""] * 6, *BOXES[6:]])
        assert read([["", *NAMES], *rows]).games == BOTH

    def test_the_dutch_card(self):
        rows = box_rows(HIGH, LOW, labels=[*BOXES[:11], "Topscore 5 dezelfde", BOXES[12]])
        rows.insert(6, ["Extra bonus", 35, 0])
        got = read([["Naam ____Ada____"], ["Deel 1", "1e spel", "2e spel"], *rows])
        assert got.games == ["yahtzee Ada 303", "yahtzee Ada 140"]

    def test_the_owner_is_not_named_as_unread(self):
        got = read([["Name:", "Ada"], ["", "", "1st game", "2nd game"], *box_rows(["add"] * 13, HIGH, LOW)])
        assert (got.games, got.unread) == (["yahtzee Ada 303", "yahtzee Ada 140"], ["column B"])

    @pytest.mark.parametrize("label", ["Top w/ bonus", "Gesamt mit Bonus", "Totaal met bonus"])
    def test_a_sum_with_the_bonus_is_no_award(self, label):
        assert read([NAMES, *SCORES[:6], ["Bonus", 35, 0], [label, 102, 46], *SCORES[6:]]).games == BOTH

    def test_marks_for_the_bonus_and_a_crossed_box(self):
        got = read([NAMES, *SCORES[:6], ["Bonus", "yes", "no"], *SCORES[6:11], ["Yahtzee", 50, "✗"], SCORES[12]])
        assert (got.games, got.unread) == (BOTH, ["Bonus"])

    @pytest.mark.parametrize("mark", [100, 1, "✓"])
    @pytest.mark.parametrize("labels", [("Bonus Yahtzee 1", "Bonus Yahtzee 2"), ("2nd Yahtzee", "3rd Yahtzee")])
    def test_numbered_rows_of_further_five_alike_add_up(self, labels, mark):
        assert read([NAMES, *SCORES, *([label, mark, "-"] for label in labels)]).games == ["yahtzee Ada 503, Ben 140"]


class TestWorksheetsOfSeveralGames:
    def workbook(self, first, second):
        rows = [["Game", "Ada", "Ben"], [1, 231, 198]]
        return xlsx(Sheet(rows, name=first), Sheet([rows[0], [2, 177, 260]], name=second))

    @pytest.mark.parametrize("rules", [None, "yahtzee"])
    @pytest.mark.parametrize("name", ["Qwixx", "Phase 10 scores", "Triple Yahtzee"])
    def test_another_game_is_passed_over(self, name, rules):
        got = read(self.workbook("Yahtzee", name), rules, doubted=True)
        assert (got.games, f"went unused: '{name}'" in got.doubts) == (UNDATED[:1], True)
        assert read(self.workbook("Yahtzee", name), "yahtzee", worksheets=["yahtzee", name]).games == UNDATED

    @pytest.mark.parametrize("names", [("Yahtzee", "2025"), ("Ada", "Uno")])
    def test_any_other_name_is_read(self, names):
        assert read(self.workbook(*names), "yahtzee").games == UNDATED

    def test_each_under_its_own_rules(self):
        assert read(self.workbook("Yahtzee", "Yatzy")).games == [UNDATED[0], "yatzy Ada 177, Ben 260"]


class TestRoundsDownTheSide:
    @pytest.mark.parametrize("scores", [HIGH, HIGH[::-1], list(accumulate(HIGH[::-1]))])
    def test_turns_are_not_games(self, scores):
        turns = list(enumerate(scores, 1))
        across = [["Round", "Ada", "Ben"], *([turn, score, score] for turn, score in turns)]
        down = [["Turn", "Player", "Score"], *([turn, name, score] for turn, score in turns for name in "AB")]
        with pytest.raises(InputError, match="has rows numbered under 'Round'"):
            read(across, "yahtzee")
        assert "a score for each turn" in read(down, "yahtzee", doubted=True).doubts

    def test_a_round_may_be_a_whole_game(self):
        rows = [["Round", "Ada", "Ben"], *([number, 231, 198] for number in range(1, 14))]
        assert read(rows, "yahtzee").games == UNDATED[:1] * 13


@pytest.mark.parametrize(
    "text",
    [
        "Year,Month,Day,Ada,Ben\n2025,3,14,231,198\n2025,3,15,177,260\n",
        "Tag;Monat;Jahr;Ada;Ben\n14;März;25;231;198\n15;März;25;177;260\n",
        "År;Månad;Dag;Ada;Ben\n25;3;14;231;198\n25;3;15;177;260\n",
        "Year,Month,Day,Name,Score\n2025,Mar,14,Ada,231\n,,,Ben,198\n2025,Mar,15,Ada,177\n,,,Ben,260\n",
    ],
)
def test_a_date_in_three_columns(text):
    got = read(text, "yahtzee")
    assert (got.games, got.unread) == (GAMES, [])


class TestFiguresAcross:
    def log(self, heading, first, second):
        return read(f"Date,Ada,Ben,{heading}\n2025-03-14,231,198,{first}\n2025-03-15,177,260,{second}\n", "yahtzee")

    @pytest.mark.parametrize(
        "column",
        [("Gap", 33, 83), ("Won by", 33, 83), ("No.", 101, 102), ("Tid", 45, 50)],
    )
    def test_no_player(self, column):
        got = self.log(*column)
        assert (got.games, got.unread) == (GAMES, [column[0]])

    @pytest.mark.parametrize("name", ["Max", "Low", "Best", "Record", "House", "Chance"])
    def test_a_player(self, name):
        assert self.log(name, 231, 150).games == [f"{GAMES[0]}, {name} 231", f"{GAMES[1]}, {name} 150"]

    def test_a_row_of_zeros_was_never_played(self):
        got = read(f"{LOG}2025-03-16,0,0\n", "yahtzee")
        assert (got.games, got.problems, got.unread) == (GAMES, "", ["2025-03-16"])


class TestTitlesOfOtherGames:
    @pytest.mark.parametrize("title", ["10000", "Yahtzee (Triple)", "Rummy"])
    def test_beside_a_rule_set(self, title):
        got = read(f"Game,Date,Ada,Ben\nYahtzee,2025-03-14,231,198\n{title},2025-03-15,177,260\n")
        assert (got.games, f"another game: '{title}'" in got.reply) == (GAMES[:1], True)

    def test_a_variant_over_the_table_settles_no_rules(self):
        with pytest.raises(InputError, match="give --rules"):
            read(f"Maxi Yatzy\n{LOG}")


@pytest.mark.parametrize("games", [("#1", "#2"), ("G1", "G2"), ("Round 1", "Round 2"), ("I", "II")])
def test_one_players_games_under_other_headings(games):
    assert read([["Name:", "Ada"], ["", *games], *SCORES]).games == ["yahtzee Ada 303", "yahtzee Ada 140"]


@pytest.mark.parametrize(
    "text",
    [
        "username,final_score,rank\nAda,231,1\nBen,198,2\n",
        "user,player,score\nme,Ada,231\nme,Ben,198\n",
        "Player A,Score A,Player B,Score B\nAda,231,Ben,198\n",
    ],
)
def test_other_headings_for_players(text):
    assert read(text, "yahtzee").games == UNDATED[:1]


@pytest.mark.parametrize(("title", "dates"), [("Game {}", ("", "")), ("{} March 2025", ("2025-03-14 ", "2025-03-15 "))])
def test_a_title_between_games(title, dates):
    text = f"{title.format(14)}\nPlayer,Score\nAda,231\nBen,198\n\n{title.format(15)}\nPlayer,Score\nCy,177\n"
    assert read(text, "yahtzee").games == [dates[0] + UNDATED[0], f"{dates[1]}yahtzee Cy 177"]


def test_a_summary_worksheet_is_no_game():
    summary = Sheet([["Player", "Total"], ["Ada", 408], ["Ben", 458]], name="Summary")
    assert read(xlsx(Sheet([row.split(",") for row in LOG.split()]), summary), "yahtzee", doubted=True).games == GAMES


def test_a_word_in_a_title_makes_no_other_game():
    assert read(f"Yahtzee with Maxi\n{LOG}").games == GAMES


def test_whoever_kept_the_score_is_no_player():
    assert read("Date,User,Ada,Ben,Total\n2025-03-14,me,231,198,429\n", "yahtzee").games == GAMES[:1]
    assert read([["Name:", "Ada"], NAMES, *SCORES]).games == BOTH


def test_rounds_as_labels():
    assert read(",Ada,Ben\nRound 1,231,198\nRound 2,177,260\n", "yahtzee").games == UNDATED
    turns = [NAMES, *([f"Round {turn}", score, score] for turn, score in enumerate(HIGH[-2::-1], 1))]
    assert "a score for each turn" in read(turns, "yahtzee", doubted=True).doubts


def test_a_date_under_the_last_game_is_named():
    assert read("Name,Score\nAda,231\nUpdated 15 March 2025\n", "yahtzee").unread == ["Updated 15 March 2025"]


def test_numbers_under_the_names_of_a_card_are_not_taken_for_them():
    got = read(as_csv([NAMES, ["Handicap", 20, 10], *SCORES]), "yahtzee")
    assert (got.games, got.unread) == (BOTH, ["Handicap"])
    misspelt = read(as_csv([NAMES, ["Acse", *SCORES[0][1:]], *SCORES[1:]]), "yahtzee")
    assert ("Ada has no score for ones" in misspelt.problems, misspelt.unread) == (True, ["Acse"])


@pytest.mark.parametrize("after", ["", "\n", '\n2025-03-15,"wet",177,260\n'])
def test_a_quotation_mark_that_is_never_closed_swallows_no_game(after):
    with pytest.raises(InputError, match="Row 2 never ends"):
        read(f'Date,Notes,Ada,Ben\n2025-03-14,"windy,231,198{after}', "yahtzee")
