"""Tables, traces and the configuration give the same text however they were saved."""

import subprocess
import sys

import pytest

from tensionclock import config
from tensionclock.box.weighing.trace_file import read_trace
from tensionclock.errors import UserError
from tensionclock.importers.reading import read_tables

MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
UNMARKED = ["utf-8", "utf-16-le", "utf-16-be", "cp1252"]
WORDS = ["Rats", "Café", "Größe", "¿Qué?", "it’s", "5 €", "20 °C", "a — b", "wait…"]


@pytest.fixture(params=[("\ufeff", it) for it in MARKED] + [("", it) for it in UNMARKED], ids=ascii)
def saved(request):
    mark, encoding = request.param
    return lambda text: (mark + text.replace("\n", "\r\n")).encode(encoding)


def texts(data):
    return [row.text for row in read_tables(data).tables[0].rows]


@pytest.mark.parametrize("word", WORDS)
def test_one_odd_word_in_each_kind_of_file(tmp_path, saved, word):
    assert texts(saved(f"d6,Result\n1-4,Mud\n5,{word}\n6,Fog\n")) == ["Mud", word, "Fog"]
    (path := tmp_path / "file").write_bytes(saved(f'[sound]\ndevice = "{word}"\n'))
    assert config.load(path).sound.device == word
    path.write_bytes(saved(f"# {word}\ntime_s,grams\n0,1.5\n1,2\n"))
    assert read_trace(path) == [(0, 1.5), (1, 2)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_terminals_colours_are_dropped(encoding):
    text = "d2,Result\n1,\x1b[32mRats\x1b[0m\n2,Café fire\n"
    assert texts(text.encode(encoding)) == ["Rats", "Café fire"]


def test_one_accent_at_the_end_of_a_long_file(saved):
    assert texts(saved("Something happens\n" * 900 + "Café"))[-1] == "Café"


@pytest.mark.parametrize("word", ["Дракон", "龍が来る", "Żółć", "🐉🔥", "→ ★ ≤"])
def test_any_alphabet_in_utf_8(word):
    assert texts(f"Rats\n{word}\nFog and rain\n".encode()) == ["Rats", word, "Fog and rain"]


@pytest.mark.parametrize("word", ["é", "£5", "×2", "“Run”"])
def test_the_shortest_paste_is_read_by_its_mark(word):
    assert texts(word.encode("utf-8-sig")) == [word]


@pytest.mark.parametrize("text", ["£5\nrats", "é", "naïve\nBats\n夜\n½ a ration"])
def test_a_few_words_of_utf_8_need_no_mark(text):
    assert texts(text.encode()) == text.split("\n")


@pytest.mark.parametrize("rows", [["ambush £5"], ["Müller", "20° ×2 €3"]])
def test_a_few_words_of_windows_1252_are_read_as_that(rows):
    text = "".join(f"{number},{row}\n" for number, row in enumerate(rows, 1))
    assert texts(text.encode("cp1252")) == rows


@pytest.mark.parametrize("comment", ["coding: utf-16-le", "Źródło światła", "*" * 70])
@pytest.mark.parametrize("end", ["", "\n"])
def test_a_comment_in_any_code_page_is_only_a_comment(tmp_path, comment, end):
    text = f"# {comment}\n[ring]\npixels = 24\n{end}"
    (path := tmp_path / "box.toml").write_bytes(text.encode("cp1250"))
    assert config.load(path).ring.pixels == 24


@pytest.mark.parametrize(("encoding", "warned"), [("cp1252", 1), ("utf-8", 0), ("utf-16", 0)])
def test_a_guessed_encoding_is_reported(encoding, warned):
    warnings = read_tables("d2,Result\n1,Café\n2,Fog".encode(encoding)).warnings
    assert ["save it as UTF-8" in it for it in warnings] == [True] * warned


def test_a_binary_file_is_refused():
    with pytest.raises(UserError, match="not plain text"):
        read_tables(bytes(range(256)))


def test_a_box_without_a_configuration_file_does_not_load_the_detector():
    code = "import sys, tensionclock.config as it; it.load(None); print(*sys.modules)"
    assert b"charset_normalizer" not in subprocess.check_output([sys.executable, "-c", code])
