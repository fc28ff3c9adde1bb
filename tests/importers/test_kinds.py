"""More files of each kind in `misread`. A table is written "name; dice; roll text; roll text"."""

import json
import tomllib
from pathlib import Path
from random import Random
from textwrap import fill

import pytest

from tensionclock.importers.reading import read_tables
from tensionclock.rules.table_odds import span

SAMPLES = tomllib.loads(Path(__file__).with_name("samples.toml").read_text("utf-8"))
ROAD = "Road; 1d4; 1 Rats; 2 Bats; 3 Cats; 4 Gas"
UNNAMED = ROAD.replace("Road", "file")
PROSE = "The road is long, and few who walk it by night\ncome back. Roll 1d6 for each watch."

PRINTED = [
    (
        "CURSES\nd6 Curse\n1-2 Your shadow lags behind you by about\n10 feet, and dogs will not "
        "come near it.\n3 Every coin that you touch turns to a well-\nworn button, until you sum-\n"
        "mon a priest of\nOrm.\n4–6 You speak only in questions for the next\n1d6 days and\n"
        "2 nights.\n",
        "CURSES; 1d6; 1-2 Your shadow lags behind you by about 10 "
        "feet, and dogs will not come near "
        "it.; 3 Every coin that you touch turns to a well-worn button, until you summon a priest "
        "of Orm.; 4-6 You speak only in questions for the next 1d6 days and 2 nights.",
    ),
    (
        "d4 Finds\n1 A rope that is a good\n2 fathoms long.\n2 A lamp that burns with a cold and\n"
        "\n57\nTHE DEEP ROADS\n\nd4 Finds\nsteady ﬂame.\n3 A key.\nPage 58\n4 A map.\n59\n",
        "Finds; 1d4; 1 A rope that is a good 2 fathoms long.; 2 A lamp that burns with a cold and "
        "steady flame.; 3 A key.; 4 A map.",
    ),
    (
        "Day Omens\nd2 Omen\n1 Crows gather on the roof of the\nmill.\n2 A white hart crosses the\n"
        "road.\nNight Omens\n2d2 Omen\n2-3 The moon turns the colour of\nrust.\n4 Owls.\n",
        "Day Omens; 1d2; 1 Crows gather on the roof of the mill.; 2 A white hart crosses the road.",
        "Night Omens; 2d2; 2-3 The moon turns the colour of rust.; 4 Owls.",
    ),
    (
        "1. A man who says that he has walked\n300 miles to see\nthe Queen of\nCups.\n"
        "2. A dog that\n"
        "follows you.\nThese meetings are never hostile.",
        "file; 1d2; 1 A man who says that he has walked 300 miles to see the Queen of Cups.; "
        "2 A dog that follows you.",
    ),
    (
        "d2 Relics\n1 Whistle\nOnly dogs hear it.\n2 Lens\nIt shows the past.\n",
        "Relics; 1d2; 1 Whistle Only dogs hear it.; 2 Lens It shows the past.",
    ),
    (
        "d3\tRelic\n1\tA tin whistle that only dogs\ncan hear.\n2\tA lens.\n3\tA purse of\n"
        "bent coins.",
        "Relic; 1d3; 1 A tin whistle that only dogs can hear.; 2 A lens.; 3 A purse of bent coins.",
    ),
    (
        "A tin whistle that only dogs and ghosts\ncan hear.\n"
        "A cracked lens in a frame of bone and\n"
        "silver.\nA purse.\n",
        "file; 1d3; 1 A tin whistle that only dogs and ghosts can hear.; 2 A cracked lens in a "
        "frame of bone and silver.; 3 A purse.",
    ),
    (
        "1) You must make a saving throw at DC\n2 or be blinded.\n2) Will the old wall fall to a "
        "good steel sword?\nNo, the sword is likely to break first, within\n3 Strikes or so.",
        "file; 1d2; 1 You must make a saving throw at DC 2 or be blinded.; 2 Will the old wall "
        "fall to a good steel sword? No, the sword is likely to break first, within 3 Strikes or "
        "so.",
    ),
    ("Road\nd4 Result d4 Result\n1 Rats 3 Cats\n2 Bats 4 Gas\n", ROAD),
    ("d4 Road\n1. Rats    3. Cats\n2. Bats    4. Gas\n", ROAD),
    ("d4 Road\n1 Rats\n3 Cats\n2 Bats\n4 Gas\n", ROAD),
    ("d4 Road\n1 Rats 2 Bats\n3 Cats 4 Gas\n", ROAD),
    (
        "01-20 Ash 61-80 Mud\n21-40 Dew 81-00 Sun\n41-60 Ice\n",
        "file; 1d100; 1-20 Ash; 21-40 Dew; 41-60 Ice; 61-80 Mud; 81-100 Sun",
    ),
    ("1 A 3 C 5 E\n2 B 4 D 6 F\n", "file; 1d6; 1 A; 2 B; 3 C; 4 D; 5 E; 6 F"),
    (
        "d2 Sight d2 Sound\n1 Smoke 1 Bells\n2 Crows 2 Drums\n",
        "Sight; 1d2; 1 Smoke; 2 Crows",
        "Sound; 1d2; 1 Bells; 2 Drums",
    ),
    ("Road d4 Result\n1 Rats\n2 Bats\n3 Cats\n4 Gas", ROAD),
    ("Road (1d4),Result\n1,Rats\n2,Bats\n3,Cats\n4,Gas", ROAD),
]
COUNTS = [
    ("3. Rats\n2. Bats\n1. Cats", "file; 1d3; 3 Rats; 2 Bats; 1 Cats"),
    ("1. a\n1. b\n\nSky\n1. c\n1. d", "file; 1d2; 1 a; 2 b", "Sky; 1d2; 1 c; 2 d"),
    ("1-3 a\n4-6 b\n\n2-6 c\n7-12 d", "file; 1d6; 1-3 a; 4-6 b", "file; 2d6; 2-6 c; 7-12 d"),
    ("d4,Result,Roll,Result\n1,Rats,3,Cats\n2,Bats,4,Gas", UNNAMED),
    (
        "1 a doll\n2 a mirror\nthat shows\nthe wrong\nroom and\nmore\n3 a bell\nof tin\n4 a comb",
        "file; 1d4; 1 a doll; 2 a mirror that shows the wrong room and more; 3 a bell of tin; "
        "4 a comb",
    ),
    (
        "d2 Relics\n1 Lens\nIt shows the past.\n2 Thread\nIt is never cut.\nIt is red.",
        "Relics; 1d2; 1 Lens It shows the past.; 2 Thread It is never cut. It is red.",
    ),
]
NUMBERS_APART = [
    ("d4 Road\n\n1\n\nRats\n\n2\n\nBats\n\n3\n\nCats\n\n4\n\nGas\n", ROAD),
    ("Road\nd4\nResult\n1.\nRats\n2.\nBats\n3.\nCats\n4.\nGas\n", ROAD),
    ("d4 Road\n1\n2\n3\n4\nRats\nBats\nCats\nGas\n", ROAD),
    (
        "2d6 Road\n2-6\n3 rats in a\nsack\n7\n2d6 bats\n8-12\n10 cats\n",
        "Road; 2d6; 2-6 3 rats in a sack; 7 2d6 bats; 8-12 10 cats",
    ),
]
ONE_LINE = [
    ("1) Rats, 2) Bats, 3) Cats, 4) Gas", UNNAMED),
    ("Road (d4): 1. Rats; 2. Bats; 3. Cats; 4. Gas", ROAD),
    ("d4 Road\n1 Rats 2 Bats 3 Cats 4 Gas", ROAD),
    ("(1) Rats (2) Bats (3) Cats (4) Gas", UNNAMED),
    ("1-3: 2 rats 4-5: Big\nbats 6: Gas", "file; 1d6; 1-3 2 rats; 4-5 Big bats; 6 Gas"),
    ("1. Rats\n2. Lose 3. Then rest", "file; 1d2; 1 Rats; 2 Lose 3. Then rest"),
]
AMONG_PROSE = [
    (f"{PROSE}\n\nRoad\n1. Rats\n2. Bats\n3. Cats\n4. Gas\n\n{PROSE}\n\n{PROSE}\n", ROAD),
    (f"{PROSE}\n\nd4 Road\nRats\nBats\nCats\nGas\n\n{PROSE}\n", ROAD),
    (f"{PROSE}\n\nRats\nBats\nCats\nGas\n\n{PROSE}\n", UNNAMED),
    (f"# Road\n{PROSE}\n\n- Rats\n- Bats\n- Cats\n- Gas\n\n## Notes\nBe kind.\nBe quick.\n", ROAD),
    (f"{PROSE}\n\nRoad\n1,Rats\n2,Bats\n3,Cats\n4,Gas\n\n{PROSE}\n\n{PROSE}, or not.\n", ROAD),
    (f"{PROSE}\n\nd4\tRoad\n1\tRats\n2\tBats\n3\tCats\n4\tGas\n\n{PROSE}\n", ROAD),
    ("# Road\n\nRoll once for each watch:\n\n1. Rats\n2. Bats\n3. Cats\n4. Gas\n", ROAD),
    ("News\n\nWar.\n\nA fair.\n\nFlood.\n", "News; 1d3; 1 War.; 2 A fair.; 3 Flood."),
    ("d4 Road\n### Roll at dusk\nRats\nBats\nCats\nGas\n", ROAD),
    ("d4 Road\n### Roll at dusk, or dawn\n1\tRats\n2\tBats\n3\tCats\n4\tGas\n", ROAD),
    (
        "d2 Day\n### By day\n1 Sun\n2 Rain\n\nd2 Night\n\n### By night\n1 Moon\n2 Fog\n",
        "Day; 1d2; 1 Sun; 2 Rain",
        "Night; 1d2; 1 Moon; 2 Fog",
    ),
]
DAY_AND_NIGHT = ("Day; 2d2; 2-3 Sun; 4 Rain", "Night; 2d2; 2 Moon; 3-4 Fog")
SUBHEADINGS = [
    (
        "# Sky (2d2)\n\n__Day__\n\n2-3. Sun\n4. Rain\n\n**Night:**\n2. Moon\n3-4. Fog",
        *DAY_AND_NIGHT,
    ),
    ("# Sky (2d2)\n## Day\n2-3 Sun\n4 Rain\n## Night\n2 Moon\n3-4 Fog", *DAY_AND_NIGHT),
    ("# Sky (2d2)\n*Day*\n2-3: Sun\n4: Rain\n*Night*\n2: Moon\n3-4: Fog", *DAY_AND_NIGHT),
    (
        "# Sky\n**Day**\n|2d2|Result|\n|-|-|\n|2-3|Sun|\n|4|Rain|\n\n"
        "**Night**\n\n|2d2|Result|\n|-|-|\n|2|Moon|\n|3-4|Fog|",
        *DAY_AND_NIGHT,
    ),
    (
        "# Sky\n|2d2|Result|\n|-|-|\n|**Day**||\n|2-3|Sun|\n|4|Rain|\n|**Night**||\n"
        "|2|Moon|\n|3-4|Fog|",
        *DAY_AND_NIGHT,
    ),
    (
        "Day\n- Sun\n- Rain\n\nNight\n- Moon\n- Fog",
        "Day; 1d2; 1 Sun; 2 Rain",
        "Night; 1d2; 1 Moon; 2 Fog",
    ),
    ("d4 Road\n1. Rats\n2. Bats\n**Worse things**\n3. Cats\n4. Gas", ROAD),
    ("# Road\n**Rats**\n**Bats**\n**Cats**\n**Gas**", ROAD),
]
BULLETS = [
    (
        "• The rope is cut and the\nferry drifts off\n• Leeches drop from every branch above\n"
        "Old Meg's hut\n• Fog, and\n    then\n    rain",
        "file; 1d3; 1 The rope is cut and the ferry drifts off; 2 Leeches drop from every branch "
        "above Old Meg's hut; 3 Fog, and then rain",
    ),
    ("* Rats\n\n  Many of them.\n\n* Bats\n", "file; 1d2; 1 Rats Many of them.; 2 Bats"),
]
GRIDS = [
    ("Road\n1,2,3,4\nRats,Bats,Cats,Gas\n", ROAD),
    ("# Road\n|d4|1|2|3|4|\n|-|-|-|-|-|\n|Result|Rats|Bats|Cats|Gas|\n", ROAD),
    ("Road\n1\t2\nRats\tBats\n3\t4\nCats\tGas\n", ROAD),
    (
        "d6;1-3;4-6\nMood;Calm;Angry\n",
        "Mood; 1d6; 1-3 Calm; 4-6 Angry",
    ),
    (
        "|Day (2d2)|Night (2d2)|Encounter|\n|-|-|-|\n|2-3|-|Sun|\n|4||Rain|\n|–|2|Moon|\n"
        "||3-4|Fog|",
        *DAY_AND_NIGHT,
    ),
    (
        "Beast\tFen\tMoor\tSea\nBoar\t—\t01-50\t—\nEel\t01-75\t—\t01-00\nHag\t76-00\t51-00\t—\n",
        "Fen; 1d100; 1-75 Eel; 76-100 Hag",
        "Moor; 1d100; 1-50 Boar; 51-100 Hag",
        "Sea; 1d100; 1-100 Eel",
    ),
    ("d2,Number,Beast\n1,1-4,Boar\n2,2-8,Eel\n", "file; 1d2; 1 1-4 — Boar; 2 2-8 — Eel"),
    ("Colour,Animal\nRed,Fox\nGrey,Owl\n", "file; 1d2; 1 Red — Fox; 2 Grey — Owl"),
    (
        "Names\tTrades\nAda\tSmith\nBo\tCook\nCy\t\n",
        "Names; 1d3; 1 Ada; 2 Bo; 3 Cy",
        "Trades; 1d2; 1 Smith; 2 Cook",
    ),
    (
        "Day\nSun, hot, 2\nRain, 1\nHail, 1\n\nNight\nMoon, 1\nFog, 3\n",
        "Day; 1d4; 1-2 Sun, hot; 3 Rain; 4 Hail",
        "Night; 1d4; 1 Moon; 2-4 Fog",
    ),
    ("A\na,3\nb,1\n\nB\nc,1\nd,2\n", "A; 1d4; 1-3 a; 4 b", "B; 1d3; 1 c; 2-3 d"),
    ("# Sky\n# Made today\nx,y\nHot,Dry\nCold,Wet\n", "Sky; 1d2; 1 Hot — Dry; 2 Cold — Wet"),
    ("Rats;5\nBats;1\n", "file; 1d6; 1-5 Rats; 6 Bats"),
    (
        "A gem worth 1,000\nA cup worth 2,500\n",
        "file; 1d2; 1 A gem worth 1,000; 2 A cup worth 2,500",
    ),
    (
        "# Road\n|d4|Result|\n|-|-|\n|1|Rats|\n|2|Bats|\n|3|Cats|\n|4|Gas|\n\n# Travel\n"
        "|Pace||\n|-|-|\n|Day|Miles|\n|1|20|\n|2|35|\n\n# Spells\n|Level|1|2|3|\n|-|-|-|-|\n"
        "|Name|Light|Web|Fly|\n\n# Steps\n1. Roll\n2. Read\n3. Run\n",
        ROAD,
    ),
]
OBSIDIAN = [
    ("# Road\n`dice: [[Road^a-b]]|nodice`\n- Rats\n- Bats\n- Cats\n- Gas ^a-b\n", ROAD),
    ("> [!note] Road\n> 1. Rats\n> 2. Bats\n> 3. Cats\n> 4. Gas\n\n%% to do %%\n", ROAD),
    ("## Road `dice: [[N#^r]]`\n\n1. Rats\n1. Bats\n1. Cats\n1. Gas\n\n^r\n", ROAD),
    (
        "# Sky\n|Sky|\n|-|\n|Sun|\n|Rain|\n\n^sky\n\n# Road\n\n1. Rats\n\n2. Bats\n\n3. Cats\n\n"
        "4. Gas\n\n# Birds\n- Rook\n- Wren\n\n^birds\n\n# To do\n- Maps\n- Names\n",
        "Sky; 1d2; 1 Sun; 2 Rain",
        ROAD,
        "Birds; 1d2; 1 Rook; 2 Wren",
    ),
]
PERCHANCE = [
    (
        "Old Road\n  Rats\n  Bats\nSky\n  Sun\n  Fog",
        "Old Road; 1d2; 1 Rats; 2 Bats",
        "Sky; 1d2; 1 Sun; 2 Fog",
    ),
    (
        "title\n\tLoot\n\noutput\n\t{a} [item] and {2-7} coins // mostly\n\t[item.rare]^0.5\n\n"
        "item\n\t{red|blue^3} cap\n\trare\n\t\tcrown\n\t\torb ^2\n",
        "output; 1d3; 1-2 a [[item]] and 1d6+1 coins; 3 [[item.rare]]",
        "item; 1d2; 1 [[red or blue]] cap; 2 [[item.rare]]",
        "red or blue; 1d4; 1 red; 2-4 blue",
        "item.rare; 1d3; 1 crown; 2-3 orb",
    ),
    (
        'dice = {import:dice-plugin}\nn = {1-4}\npack\n  [n] [beast.pluralForm]\n  [dice("2d6")] '
        "\\[sic\\]\n  [b = beast.selectMany(2)]\nbeast\n  wolf\n  never^0\n",
        "pack; 1d3; 1 [[n]] [[beast]]; 2 2d6 [sic]; 3 [[beast]]; [[beast]]",
        "beast; 1d1; 1 wolf",
        "n; 1d1; 1 1d4",
    ),
]


def cell(**roll):
    return {"type": "cell", "roll": roll}


NESTED = {
    "type": "table",
    "colLabels": ["{@dice d100}", "Effect"],
    "rows": [
        [cell(min=1, max=98, pad=True), "{@b {@damage 2d6}} fire, {@dc 13} {@skill Stealth}"],
        {"type": "row", "row": [cell(exact=99), {"name": "Rot", "entries": ["It", "spreads."]}]},
        ["00", {"type": "list", "items": ["{@filter a spell|spells|level=1}"]}],
    ],
}
LEVELS = {"type": "table", "colLabels": ["Level", "Slots"], "rows": [[1, "two"], [2, "three"]]}
RANGES = [
    {"min": 1, "max": 60, "result": "{@creature Wolf||wolves}"},
    {"min": 61, "max": 0, "result": "Ice"},
]
ARCTIC = {
    "name": "Arctic",
    "tables": [{"minlvl": 1, "maxlvl": 4, "diceExpression": "d100", "table": RANGES}],
}
FIVETOOLS = [
    (
        json.dumps(
            {"item": [{"name": "Wand", "entries": ["Text", {"entries": [NESTED, LEVELS]}]}]}
        ),
        "Wand; 1d100; 1-98 2d6 fire, DC 13 Stealth; 99 Rot: It spreads.; 100 a spell",
    ),
    (json.dumps({"encounter": [ARCTIC]}), "Arctic (levels 1-4); 1d100; 1-60 wolves; 61-100 Ice"),
]
KINDS = [
    *PRINTED, *NUMBERS_APART, *ONE_LINE, *AMONG_PROSE, *SUBHEADINGS, *BULLETS, *GRIDS, *OBSIDIAN,
    *PERCHANCE, *FIVETOOLS, *COUNTS,
]  # fmt: skip


def written(table):
    rows = (f"{span(row.low, row.high)} {row.text}" for row in table.rows)
    return "; ".join([table.name, table.formula, *rows])


@pytest.mark.parametrize("ending", ["\n", " \r\n"], ids=ascii)
@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: ascii(kind[0][:30]))
def test_a_file_gives_its_tables(kind, ending):
    text, *tables = kind
    assert (
        list(map(written, read_tables(text.replace("\n", ending).encode(), "file").tables))
        == tables
    )


@pytest.mark.parametrize(
    ("text", "choice", "guess", "otherwise"),
    [
        (
            "a,b\nRed,Fox\nGrey,Owl",
            "header",
            True,
            ["file; 1d3; 1 a — b; 2 Red — Fox; 3 Grey — Owl"],
        ),
        ("Road\nRats\nBats\nCats\nGas", "header", False, [ROAD]),
        ("1 A rope of\nhair\n2 A key", "join", True, ["file; 1d2; 1 A rope of; 2 A key"]),
        ("Rats in\nsacks\nBats", "join", False, ["file; 1d2; 1 Rats in sacks; 2 Bats"]),
        (
            "2d2,Day,Night\n2-4,Sun,Moon",
            "split",
            False,
            ["Day; 2d2; 2-4 Sun", "Night; 2d2; 2-4 Moon"],
        ),
    ],
)
def test_a_doubt_is_offered_and_can_be_settled(text, choice, guess, otherwise):
    assert read_tables(text.encode(), "file").choices[choice] is guess
    settled = read_tables(text.encode(), "file", {choice: not guess})
    assert (settled.choices[choice], list(map(written, settled.tables))) == (not guess, otherwise)


def test_a_choice_that_does_not_apply_is_not_offered_and_changes_nothing():
    text = b"d4,Road\n1,Rats\n2,Bats\n3,Cats\n4,Gas"
    reading = read_tables(text, "", {"header": False, "join": False, "split": True})
    assert (reading.choices, list(map(written, reading.tables))) == ({}, [ROAD])


@pytest.mark.parametrize("ending", ["\n", "\r\n"], ids=ascii)
@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_gives_its_tables(name, ending):
    sample = SAMPLES[name]
    settled = {sample["switch"]: True} if "switch" in sample else {}
    reading = read_tables(sample["text"].replace("\n", ending).encode(), name, settled)
    assert list(map(written, reading.tables)) == sample["tables"]


@pytest.mark.parametrize("seed", range(4))
def test_sentences_wrapped_at_any_width_are_put_together_again(seed):
    rng = Random(seed)
    sentence = "the miller keeps 2 goats and 3 Knights near 10 feet of rope for 1d4 days in Orm"
    words = sentence.split()
    for _ in range(100):
        mark, width = rng.choice(("", ".", ")")), rng.randint(35, 60)
        texts = [f"Then {' '.join(words[rng.randrange(12) :])}." for _ in range(6)]
        lines = [fill(f"{n}{mark} {text}", width) for n, text in enumerate(texts, 1)]
        (table,) = read_tables("\n".join(["d6 Farm", *lines]).encode()).tables
        assert [row.text for row in table.rows] == texts, lines
