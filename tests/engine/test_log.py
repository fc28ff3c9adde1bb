import csv
import io

import pytest

from tensionclock.engine import log
from tensionclock.rules.events import Event, News
from tests.support.engine import OpenEngine, unzipped
from tests.support.evening import command


@pytest.fixture
def core(tmp_path):
    with OpenEngine(tmp_path) as core:
        yield core


def players(core, form="md"):
    return unzipped(log.players_log(core.folder, core.engine.campaign_id, form))


def page(core, before=None):
    return log.page(core.saves.database, core.engine.campaign_id, before, True)


def texts(page):
    return [line.text for moment in page.moments for line in moment.lines]


def test_the_log_tells_what_stands_by_moment(core):
    core.do("add")
    core.do("pause")
    core.do("undo")
    core.next_faces(4)
    core.do("roll")
    core.do("add")
    core.do("undo")
    assert players(core).decode() == (
        "# The story so far\n\n## Day 1, Dawn\n\n- 1 die added\n- Morning\n"
        "\n## Day 1, Morning\n\n- 1 die rolled in secret\n"
    )
    assert texts(page(core)) == ["1 die added", "Morning", "Rolled 4: nothing"]
    core.do("redo")
    assert texts(page(core))[3:] == ["1 die added", "Afternoon"]


def test_pages_skip_undone_commands_and_other_campaigns(core, monkeypatch):
    monkeypatch.setattr(log, "PAGE", 2)
    for count in range(1, 6):
        core.do("pause")
        core.do("resume")
        core.do("undo")
        core.do("undo")
        core.do("set_dice", count=count)
        core.do("new_campaign", name=f"Aside {count}")
        core.do("add")
        core.do("open_campaign", name="Campaign 1")
    pages = [page(core)]
    while pages[-1].before:
        pages.append(page(core, pages[-1].before))
    assert [[text[7] for text in texts(it)] for it in pages] == [["4", "5"], ["2", "3"], ["1"]]


def test_players_cannot_tell_hits_from_misses_until_a_reveal(tmp_path):
    evening = [
        *(("add", {}), ("roll", {}), ("dismiss", {}), ("roll", {}), ("draw_again", {})),
        *(("undo", {"public": True}), ("redo", {"public": True}), ("add", {"count": 5})),
        *(("edit_complication", {"text": "Rats"}), ("dismiss", {}), ("add_and_roll", {})),
        *(("undo", {"public": True}), ("dismiss", {}), ("redo", {"public": True}), ("roll", {})),
    ]
    for name in "ab":
        (tmp_path / name).mkdir()
    with OpenEngine(tmp_path / "a") as hits, OpenEngine(tmp_path / "b") as misses:
        hits.next_faces(*[1] * 50)
        misses.next_faces(*[5] * 50)
        for type, fields in evening:
            for core in (hits, misses):
                core.attempt(type, **fields)
            for form in ("md", "csv"):
                assert players(hits, form) == players(misses, form)
        assert b"a Complication *(secret)*" in unzipped(log.gm_log(hits.folder, 1, "Hits", "md"))
        hits.do("reveal")
        assert players(hits).endswith(b"- Complication: Something goes wrong\n")
        hits.do("undo")
        assert players(hits) == players(misses)


def test_names_stay_text(core):
    core.do("add_effect", effect="e", name="=1+1 <b>", amount=1, unit="hours")
    for body in (players(core, "csv"), unzipped(log.gm_log(core.folder, 1, "Ours", "csv"))):
        [_, row] = csv.reader(io.StringIO(body.decode("utf-8-sig")))
        assert row[1] == "'=1+1 <b> begins"
    assert b"<b>" not in players(core) + unzipped(log.gm_log(core.folder, 1, "<b>", "md"))


def marked(core):
    """The last line of the GM's download."""
    text = unzipped(log.gm_log(core.folder, core.engine.campaign_id, "Ours", "md")).decode()
    return text.splitlines()[-1]


@pytest.mark.parametrize(
    ("text", "with_text", "line"),
    [
        ("Rats", True, "- Revealed: Rats"),
        ("Rats", False, "- Revealed: Rats *(secret)*"),
        ("", False, "- Revealed: Something goes wrong"),
    ],
)
def test_a_reveal_is_marked_secret_only_if_it_keeps_its_text_back(core, text, with_text, line):
    core.next_faces(1)
    core.do("roll")
    core.do("edit_complication", text=text)
    core.do("reveal", with_text=with_text)
    assert marked(core) == line
    assert page(core).moments[-1].lines[-1].secret == line.endswith("*")


@pytest.mark.parametrize(("with_text", "mark"), [(True, ""), (False, " *(secret)*")])
def test_a_reveal_in_an_older_log_is_marked_by_its_command(core, with_text, mark):
    older = Event("Revealed: Rats", News("reveal", "Rats" if with_text else "Something goes wrong"))
    core.do("pause")
    position = core.saves.push_step("reveal", True, core.state)
    entry = command("reveal", with_text=with_text), position, "Day 1", [older]
    core.run(core.engine.commit(lambda: core.saves.record(*entry)))
    assert marked(core) == f"- Revealed: Rats{mark}"


def test_the_log_calls_a_table_by_its_name(core):
    core.do("save_place", name="Mill", table="town")
    core.do("choose_table", scale="daily", table="dungeon")
    core.do("choose_table", scale="daily", table=None)
    assert texts(page(core)) == [
        "Mill draws from Town",
        "Daily draws from Dungeon",
        "Daily draws from no table",
    ]
