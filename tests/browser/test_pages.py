"""The pages in a real browser: `make browser`. With SCREENSHOTS set to a folder, pictures and PDFs are kept there."""

import io
import os
import random
import re
from pathlib import Path
from shutil import which

import pytest
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

from scorekeeper.formats.record.writer import record_of
from scorekeeper.games import rule_sets
from tests.helpers.games import random_game
from tests.helpers.serving import serving

LONG_NAMES = ("Christopher", "Alexandra", "Maximiliana", "Bartholomew", "Evangeline", "Wolfeschlegelsteinhausenberger")
PHONE, TV = {"width": 390, "height": 844}, {"width": 1920, "height": 1080}
OVERFLOWING = """() => [...document.querySelectorAll("html, body *:not(svg *, nav)")]
    .filter(e => e.clientWidth && e.scrollWidth > e.clientWidth + 1 && e.checkVisibility() && !e.matches("svg, figure"))
    .filter(e => getComputedStyle(e).textOverflow != "ellipsis")
    .map(e => e.className || e.tagName)"""


@pytest.fixture(scope="module")
def browser():
    path = which("chromium") or which("chromium-browser") or which("google-chrome")
    assert path, "install Chromium"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])


def keep(name, content):
    if folder := os.environ.get("SCREENSHOTS"):
        Path(folder, name).write_bytes(content)
    return content


def pdf_pages(page, name, paper="A4"):
    return PdfReader(io.BytesIO(keep(f"{name}-{paper}.pdf", page.pdf(format=paper, prefer_css_page_size=False)))).pages


def test_a_game_is_played_while_the_page_is_open(cli, browser):
    page = browser.new_page(viewport=PHONE)
    with serving() as server:
        page.goto(server.url)
        expect(page.locator("header")).to_contain_text("No game yet")
        page.evaluate("window.sameDocument = true")
        cli("play yacht Ada '<img src=x>'", ["33355 fh"])
        expect(page.locator(".seat b")).to_have_text(["25", "0"])
        assert (page.locator("img").count(), page.evaluate("window.sameDocument")) == (0, True)
        page.locator(".seat").first.click()
        page.reload()
        expect(page.locator(".own:visible .open")).to_have_count(12)
        cli("resume", ["abandon"])
        cli("play pad Cy", ["-7"])
        expect(page.locator(".seat b")).to_have_text(["-7"])
        expect(page.locator("#lost")).to_be_hidden()
    expect(page.locator("#lost")).to_be_visible()


def test_a_page_catches_up_after_its_connection_was_lost(cli, browser):
    cli("play pad Ada", ["1"])
    page = browser.new_page()
    with serving() as server:
        page.goto(server.url)
        page.evaluate("source.close()")  # as when a phone sleeps
        cli("resume", ["2"])
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator(".seat b")).to_have_text(["3"])


@pytest.mark.parametrize("rules", ["buck", "yatzy", "farkle", "pad"])
def test_the_watched_game_fits_a_phone_and_a_tv(cli, browser, rules):
    first, second = (random_game(rules, random.Random(seed), LONG_NAMES) for seed in (1, 2))
    second.info = second.info._replace(run=first.info.uid)
    cli("import -", record_of(first) + record_of(second.until(len(second.steps) * 2 // 3)))
    with serving() as server:
        for name, viewport in (("phone", PHONE), ("tv", TV)):
            page = browser.new_page(viewport=viewport)
            page.goto(server.url)
            expect(page.locator(".tally")).to_be_visible()
            keep(f"watch-{rules}-{name}.png", page.screenshot(full_page=True))
            assert page.evaluate(OVERFLOWING) == []
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        assert page.evaluate("parseFloat(getComputedStyle(game).fontSize)") >= 22


@pytest.fixture
def scorebook(cli, browser, tmp_path):
    rng = random.Random(1)
    games = [random_game(rules, rng, LONG_NAMES, date="2025-03-14") for rules in ["yahtzee", "buck", "pad"] * 24]
    cli("import -", "".join(map(record_of, games)))
    cli(["scorebook", "--output", tmp_path / "book.html"])
    keep("book.html", (tmp_path / "book.html").read_bytes())
    page = browser.new_page(viewport=PHONE)
    page.goto((tmp_path / "book.html").as_uri())
    return page


def test_the_scorebook_fits_a_phone_and_a_best_opens_a_game_that_closes(scorebook):
    scorebook.locator(".trophy a[href]").first.click()
    game = scorebook.locator(".game:target")
    expect(game.locator("table")).to_be_visible()
    keep("book-phone.png", scorebook.screenshot())
    game.locator("summary").click()
    expect(game.locator("table")).to_be_hidden()
    scorebook.evaluate("document.querySelectorAll('details').forEach(e => e.open = true)")
    assert scorebook.evaluate(OVERFLOWING) == []


def test_no_name_in_the_standings_is_broken_on_a_laptop(scorebook):
    scorebook.set_viewport_size({"width": 1000, "height": 800})
    assert set(scorebook.locator(".full bdi").evaluate_all("all => all.map(e => e.getClientRects().length)")) == {1}


def test_the_printed_scorebook_has_every_game_and_no_heading_at_the_foot_of_a_page(scorebook):
    headings = set(scorebook.locator("h2, h3").all_inner_texts()) - {"Buck Dice", "Yahtzee", "Score pad"}
    texts = [page.extract_text() for page in pdf_pages(scorebook, "book")]
    assert set(map(int, re.findall(r"· game (\d+)", "".join(texts)))) == set(range(1, 73))
    assert headings.isdisjoint(text.splitlines()[-1] for text in texts)
    scorebook.emulate_media(media="print")
    scorebook.set_viewport_size({"width": 688, "height": 1000})  # A4, less its margins
    assert scorebook.evaluate(OVERFLOWING) == []
    points = "e => parseFloat(getComputedStyle(e).fontSize) * e.getScreenCTM().a * 0.75"
    assert scorebook.evaluate(f"Math.min(...[...document.querySelectorAll('figure text')].map({points}))") >= 7


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("rules", rule_sets.built_in())
def test_the_rules_fill_one_page_and_the_sheet_another(cli, browser, rules, paper):
    page = browser.new_page(viewport=PHONE)
    page.set_content(cli(f"rules {rules} --format html").out)
    assert page.evaluate(OVERFLOWING) == []
    front, back = (page.extract_text() for page in pdf_pages(page, f"rules-{rules}", paper))
    assert "score sheet" in back.splitlines()[0]
    assert not re.search(r"\[reading\]|[a-z]=", front)
