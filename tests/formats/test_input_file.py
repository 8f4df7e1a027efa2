import io

import pytest

from scorekeeper.formats.input_file import InputFile

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
WESTERN = ("Q", "Zoë", "€", "ÅÄÖ", "O’Neil", "Jyväskylä", "Müßig")


def text_in(content):
    return "".join(InputFile(io.BytesIO(content)).lines())


@pytest.mark.parametrize("name", [*WESTERN, "王小明", "👍🏽", "देवी", "Łukasz"])
def test_short_files_with_any_name(name):
    text = f"Name;Score;Date\r\n{name};212;05/06/2024\r\nZoë;187;05/06/2024\r\n"
    for encoding in (*UNICODE, "cp1252") if name in WESTERN else UNICODE:
        assert text_in(text.encode(encoding)) == text, encoding


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_the_first_accent_may_come_late(encoding):
    text = "Q,212\n" * 20_000 + "Zoë,187\n"
    assert text_in(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_character_may_lie_anywhere(encoding):
    for padding in range(115, 265):
        text = "x" * padding + "\n🎲王🎲,212\n" * 40
        assert text_in(text.encode(encoding)) == text


@pytest.mark.parametrize("before", ["", "x"])
@pytest.mark.parametrize("after", ["", "x"])
def test_a_stray_nul_does_not_make_a_file_utf_16(before, after):
    text = f"{before}Name,Score\nQ\0,212\nZ,187\n{after}"
    assert text_in(text.encode()) == text
