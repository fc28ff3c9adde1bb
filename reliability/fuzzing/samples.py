"""Good inputs to mutate, and the worst that fit within the size limits."""

import json
from collections.abc import Iterator

from reliability.fuzzing import workbooks

FORMULAS = ("1d8+1d12", "d%", "d66", "4dF", "4d6kh3", "(1d6+2)*10", "2d20dl1-3", "3 W 6 x 2")
FOUNDRY = {
    "_id": "a1",
    "name": "Road",
    "formula": "1d6",
    "results": [
        {"range": [1, 3], "weight": 3, "text": "<p>[[/r 1d4]] @UUID[RollTable.a1]{wolves}</p>"},
        {"range": [4, 6], "name": "Rain", "description": "Cold", "documentUuid": "RollTable.b"},
    ],
}
FIVETOOLS = {
    "name": "Cellar",
    "entries": [
        {
            "type": "table",
            "caption": "Smells",
            "colLabels": ["{@dice d6}", "Smell"],
            "rows": [
                [{"type": "cell", "roll": {"min": 1, "max": 5}}, "{@b {@dice 1d4} {@item a|b|c}}"],
                {"type": "row", "row": [6, {"name": "Rot", "entries": ["Roll on {@table Rats}"]}]},
            ],
        },
        {
            "name": "Rats",
            "minlvl": 1,
            "diceType": 4,
            "table": [{"min": 1, "max": 4, "result": "a"}],
        },
    ],
}
SHEETS: workbooks.Sheets = {
    "Road": [["Wolves"], ["d6", "Result", "Headline"], ["1-3", "[[Town]]", "Go"], [4, "Rain", ""]],
    "Town": [["Fair", 0.25], [], ["Roll twice", 0.75]],
    "Sheet3": [["Names"], ["Ada"], ["Bo"]],
}
TABLES = (
    ("a.csv", 'd6,Result\n1-2,"Wolves, 1d4"\n3,Rain\n4 to 5,"Two\nlines"\n6+,Bandits\n'),
    ("a.csv", "sep=;\nMin;Max;Result\n1;2;Wolves\n3;4;Rain\n"),
    ("a.csv", "Weight,Result\n2,Wolves\n1,Rain\n"),
    ("a.csv", "Tier,Result\nCommon,Wolves\nRare,Rain\nVery Rare,Fire\n"),
    ("a.csv", "Road,\n2d10 (severity),Result (as written)\n2 to 9,'=Rain\n10 to 20,Fog\n"),
    (
        "a.tsv",
        "d8\tDay\td8\tNight\n02-Jan\tRain\t1\tOwls\n3/4/2024\tFog\t2, 3\tBats\n≥5\ta\t4\tb\n",
    ),
    (
        "a.md",
        "---\na: b\n---\n# Road (d4)\n| d4 | Result |\n|--|--|\n| 1-3 | **Rain** |\n|4|[a](b)|\n",
    ),
    ("a.md", "|d6|1-3|4-6|\n|-|-|-|\n|1-3|a|b|\n|4-6|c|d|\n\n## Town d2\n1. Fair\n2. Fire\n"),
    (
        "a.txt",
        "Road (d100):\n01-50 Wolves\n  - hungry\n51-00. Rain\nand fog\n\nTown\n===\n- a\n- b\n",
    ),
    ("a.txt", "Common:\n- Wolves\n- Rain\nRare: Fire\n"),
    ("a.txt", "!import-table --Road --show\n!import-table-item --Road --<%%91%%>Rain --2 --\n"),
    (
        "a.yml",
        "name: Road\nformula: 1d2\nresults:\n- range: [1, 1]\n  text: a\n- range: 2\n  text: b\n",
    ),
    (
        "a.txt",
        "Relics\nd4 Relic\n1 A tin whis-\ntle of\n10 holes.\n\n57\nBOOK\n2 A lens.\n3-4 Fog\n",
    ),
    ("a.txt", "d6 A d6 B\n1 Rats 1 Gas\n2 Bats 2 Mud\n\n# C\n1 Ice 3 Fog\n2 Ash 4 Dew\n"),
    ("a.txt", "Road: 1. Rats 2. Bats 3. Roll twice\n\n**Town**\n1\nFair\n2\nRoll on Road\n"),
    ("a.txt", "d2 Ford\n### Note\n1\n2\nRats\nBats\n\nNotes:\nRoll once.\n\nDay\n- a\n  b\n- c\n"),
    ("a.txt", "builders\nMonks, mad,3\nA duke,1\n\nfates\nFire,1\nDebt,1\n"),
    ("a.txt", "// A\nt = {1-6}\nout\n  [a.b] {x|{y|[t]}^2}^0.5\na\n  b\n    [a.selectMany(2)]\n"),
    ("a.csv", "Encounter,Shore,Wood (d4)\nCrabs,1-4,—\nBoar,—,1-3\nPedlar,5-6,4\n"),
    ("a.csv", "sight,sound\nA green flame,A bell\nA chalk door,Wings\nCandles,\n"),
    ("a.md", "# Hail (2d6)\n|2d6|2-7|8-12|\n|-|-|-|\n|Day|Stones|Nods|\n|Night|a|b|\n"),
    ("a.md", "`dice: [[A#^b]]`\n\n|Bird|\n|-|\n|`dice: 2[[A^c]]|x`|\n|[[D]]|\n^b\n\n- e\n- f ^c\n"),
    (
        "a.md",
        "# A\n\n| `1d2` | Result (as written) | Headline |\n|-|-|-|\n| 1 to 2 | [[A]] | b |\n",
    ),
    ("a.json", json.dumps(FIVETOOLS)),
    ("a.json", json.dumps(FOUNDRY, indent=1)),
    ("a.db", f"{json.dumps(FOUNDRY)}\n{json.dumps(FOUNDRY | {'_id': 'b2'})}\n"),
)
HOBBY_SCALE_LINES = ("12,1.25,kg,21.5,\n", "HX711 reading: -1234\n", "Reading: 1.5 lbs\n")
TRACE = "time_s,grams\n" + "".join(f"{at / 5},{2000 + 8 * (at > 15)}\n" for at in range(40))
TRACES = (TRACE, TRACE.replace(",", ";").replace(".", ","), TRACE.partition("\n")[2])
SETUP = {
    "vessel": "24x11cm",
    "boat": "6x2 3/4in",
    "boat_mass": "14oz",
    "fill": "",
    "stone": "8g",
    "pour": "30ml",
    "players": 4,
    "stones": 20,
    "glass": "1 cup",
    "resolve": 50,
    "salt": False,
    "aground_sinks": True,
    "length": "3h",
    "boat_shape": "round",
}

# A run of one of these makes a careless pattern start again at every letter.
RUNS = (
    *" \n\t1a\"'|,#*_-[(<`\\>=",
    '\\"',
    "\x1b[",
    "[[",
    "1,",
    "/**/",
    "#\n",
    "a\n",
    "1d6+",
    "@a[",
    "{@a ",
    "{a|",
    "`dice:",
    "roll on ",
    "1. ",
    " 2 A",
    "^",
)
SETTINGS = (
    ("a.txt", "", "x"),
    ("a.txt", "1. a", "x\n2. b"),
    ("a.csv", "d6,Result\n1,a", "x\n2,b"),
    ("a.csv", '"', "x"),
    ("a.md", "|d6|Result|\n|-|-|\n|1|a", "x|\n"),
    ("a.md", "# d6 ", "x\n|d6|Result|\n|-|-|\n|1|a|"),
    ("a.txt", "!import-table-item --a --b", "x"),
    ("a.json", '{"results":["[[/a ', ']]"]}'),
    ("a.yml", "results:\n- a", "x"),
    ("a.txt", "// a\nb\n  c", "x"),
    ("a.json", '{"rows":[["1","', '"]]}'),
)


def filled(before: str, run: str, after: str, size: int) -> bytes:
    return (before + run * ((size - len(before + after)) // len(run)) + after).encode()


def worst_tables(size: int) -> Iterator[tuple[str, bytes]]:
    """Files of many rows, columns or tables."""
    rows = min(size // 500, 9000)
    pad = "a" * (size // rows - 30)
    yield "a.csv", ("d6,Result\n" + "".join(f'1,"{pad}{n}\n2,b"\n' for n in range(rows))).encode()
    yield "a.csv", filled("d6,Result", ",d6,a", "\n1,a", size)
    yield "a.csv", ("d6" + ",a" * 99 + ("\n1" + ",a" * 99) * (rows // 4)).encode()
    yield "a.md", filled("|d6|a|\n|-|-|\n", "|1", "|", size)
    yield "a.csv", ("d6" + ",a" * rows + "\n1,a" * rows).encode()
    yield "a.md", filled("", "|d6|a|\n|-|-|\n|1|a|\n\n", "", min(size, 1_000_000))
    yield "a.md", ("# " + "1 " * 400 + "\n" + "1. a\n2. b\n\n" * rows * 4 + "|-|").encode()
    yield "a.txt", filled("", "!import-table --a\n", "", size)
    yield "a.txt", "".join(f"# {8 + n % 9}d6kh3+{n}\n1. a\n" for n in range(rows // 9)).encode()
    yield "a.txt", "".join(f"# 100d14+{n}\n1. a\n" for n in range(rows // 9)).encode()
    yield "a.json", filled('{"results":[', '"' + "[[/a " + "a" * 30_000 + ']]",', '"a"]}', size)
    yield "a.json", filled("[", "[],", "[]]", size)
    yield "a.yml", filled("results: [", "a,", "a]", size)
    yield "a.txt", ("1 A\n" + "and so\n" * rows + "2 B\n").encode()
    yield "a.txt", "".join(f"{n} A {n + rows // 2} B\n" for n in range(1, rows // 2 + 1)).encode()
    yield "a.txt", ("1. a\n" + ("roll on a " * 40 + "\n") * rows).encode()
    yield "a.txt", ("# a\n" + ("- " + "Roll twice on a b c d e " * 18 + "\n") * rows).encode()
    yield "a.txt", ("a\n" + "".join(f"  {{{n}|b}}[a]{pad}^0.{n}1\n" for n in range(rows))).encode()
    yield "a.csv", ("a" + ",b" * 99 + "".join("\nx" + f",{n}" * 99 for n in range(rows))).encode()
    yield "a.json", filled("[", '{"rows":[["1","a"]]},', "[]]", size)
    yield "a.xlsx", workbooks.xlsx({"A": [[n, pad] for n in range(1, rows)]})
    yield "a.xlsx", workbooks.xlsx({"A": [["a"]]}, more=workbooks.FAR_CORNER)
    yield "a.ods", workbooks.ods({"A": [["a" * size] * 4]})
