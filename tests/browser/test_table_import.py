"""The import's preview: what was left out, the switches, workbooks and links."""

from playwright.sync_api import expect

from reliability.fuzzing.workbooks import xlsx

SIGNS = "sight,sound\nA green flame,A bell\nA chalk door,Wings\nCandles,A cough\n"


def importing(sim, visit):
    page = visit(sim.link, viewport={"width": 390, "height": 844})
    page.goto(f"{sim.url}/gm#tables")
    page.get_by_role("button", name="Import", exact=True).click()
    return page


def test_a_gm_sees_what_was_left_out_and_settles_a_doubt_in_a_tap(sim, visit):
    page = importing(sim, visit)
    page.get_by_label("Or paste a table").fill(SIGNS)
    page.get_by_role("button", name="Preview").click()
    page.get_by_text("1 line left out").click()
    expect(page.get_by_label("Left out")).to_have_text(
        "Line 1: taken for a header sight,sound", use_inner_text=True
    )
    expect(page.get_by_role("switch", name="Join wrapped lines")).to_have_count(0)

    page.get_by_label("Name of table 1").fill("Signs")
    header = page.get_by_role("switch", name="The first row is a header")
    header.click()
    expect(page.get_by_text("4 rows on 1d4")).to_be_visible()
    expect(page.get_by_text("left out")).to_have_count(0)
    expect(page.get_by_label("Name of table 1")).to_have_value("Signs")

    page.reload()
    expect(header).not_to_be_checked()
    header.click()
    expect(header).to_be_checked()
    page.get_by_role("switch", name="One table for each column").click()
    page.get_by_role("button", name="Save 2 tables").click()
    expect(page.get_by_role("button", name="sound 1d3")).to_be_visible()


def test_a_workbooks_links_follow_a_table_that_is_renamed_in_the_preview(sim, visit):
    road = [["d2", "Result", "Notes"], ["1-2", "Roll on Loot", "by night"]]
    book = xlsx({"Road": road, "Loot": [["d2", "Result"], ["1-2", "a tin cup"]]})
    upload = {"name": "book.xlsx", "mimeType": "application/zip", "buffer": book}
    page = importing(sim, visit)
    page.get_by_label("Upload a file").set_input_files(upload)
    split = page.get_by_role("switch", name="One table for each column")
    split.click()
    expect(page.get_by_role("button", name="Save 3 tables")).to_be_visible()

    page.reload()
    split.click()
    expect(page.get_by_text("choose the file again")).to_be_visible()
    page.get_by_label("Name of table 1").fill("Road")
    page.get_by_label("Keep table 2").uncheck()
    page.get_by_label("Name of table 3").fill("Finds [old]")
    page.get_by_role("button", name="Save 2 tables").click()
    expect(page.get_by_role("button", name="Road 1d2")).to_be_visible()
    drawn = sim.command("draw_table", table="road")["state"]["last_draw"]
    assert drawn["text"] == "Roll on Loot: a tin cup"


def test_taps_that_come_while_the_box_is_reading_all_count(sim, visit):
    page = importing(sim, visit)
    page.get_by_label("Or paste a table").fill(SIGNS)
    page.get_by_role("button", name="Preview").click()
    switches = page.get_by_role("switch")
    expect(switches).to_have_count(2)
    switches.evaluate_all("all => all.forEach((it) => it.click())")
    expect(page.get_by_text("4 rows on 1d4")).to_have_count(2)

    switches.first.click()
    page.get_by_role("button", name="Back").click()
    expect(page.get_by_label("Or paste a table")).to_have_value(SIGNS)


def test_a_choice_must_be_true_or_false(sim):
    path = "/api/gm/tables/preview?header="
    assert sim.post(f"{path}false", SIGNS.encode())["choices"] == {"header": False, "split": False}
    assert sim.call("POST", f"{path}maybe", SIGNS.encode())[0] == 400
