from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
MARKUP = "<img src=x><b>Crypt</b>"


def open_tables(sim, visit):
    page = visit(sim.link, **PHONE)
    page.goto(f"{sim.url}/gm#tables")
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_gm_copies_a_table_and_edits_it_while_play_goes_on(sim, visit):
    page = open_tables(sim, visit)
    page.get_by_role("button", name="Dungeon 1d8+1d12").click()
    first = page.locator('[data-row="0"]')
    expect(first).to_contain_text("1.0% Extreme")
    press(page, "Copy")
    page.get_by_label("Table name").fill(MARKUP)
    page.get_by_label("Row 1 text").fill("The lid moves")
    page.get_by_label("Row 1 headline").fill("Lid")
    page.get_by_label("Row 1 to").fill("3")
    expect(page.get_by_label("Warnings")).to_be_visible()
    press(page, "Remove row 2")
    expect(first).to_contain_text("3.1% Extreme")
    expect(page.get_by_label("Warnings")).to_be_hidden()

    sim.command("save_place", name=MARKUP, table="town")
    expect(page.get_by_role("button", name=f"Remove {MARKUP}")).to_be_visible()
    page.get_by_role("link", name="Log").click()
    page.get_by_role("link", name="Tables").click()
    page.reload()
    expect(page.get_by_label("Row 1 text")).to_have_value("The lid moves")
    expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()

    press(page, "Save table")
    page.get_by_role("combobox", name=MARKUP).select_option(label=MARKUP)
    page.get_by_label("Where the party is").select_option(label=MARKUP)
    expect(page.get_by_text(f"A hit now draws from {MARKUP}.")).to_be_visible()
    rows = sim.get(f"/api/gm/tables/{sim.get('/api/gm/state')['table']}")["table"]["rows"]
    assert (len(rows), rows[0]) == (
        18,
        {"text": "The lid moves", "low": 2, "high": 3, "tier": None, "headline": "Lid"},
    )
    assert rows[1:] == sim.get("/api/gm/tables/dungeon")["table"]["rows"][2:]

    press(page, "Delete")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("A hit now draws nothing")).to_be_visible()


def test_headlines_are_asked_for_only_on_request_and_kept_when_out_of_sight(sim, visit):
    page = open_tables(sim, visit)
    press(page, "New simple table")
    page.get_by_label("Table name").fill("Fen")
    page.get_by_label("Row 1 text").fill("Grey shapes pace the ridge.")
    headline = page.get_by_label("Row 1 headline")
    expect(headline).to_have_count(0)
    page.get_by_role("switch", name="Show headlines").click()
    headline.fill("W" * 50)
    page.get_by_role("switch", name="Show headlines").click()
    press(page, "Save table")
    expect(page.get_by_role("link", name="Export CSV")).to_be_visible()
    rows = sim.get("/api/gm/tables/fen")["table"]["rows"]
    assert [row["headline"] for row in rows] == ["W" * 40, "", "", ""]


def test_a_gm_previews_an_import_keeps_one_table_and_exports_it(sim, visit):
    def markdown(name, count):
        rows = "".join(f"| {n} | {name} {n} |\n" for n in range(1, count + 1))
        return f"# {name}\n\n| d{count} | Result |\n|---|---|\n{rows}\n"

    page = open_tables(sim, visit)
    press(page, "Import")
    page.get_by_label("Or paste a table").fill(markdown("Rain", 4) + markdown("Omen", 100))
    press(page, "Preview")
    page.get_by_label("Keep table 1").uncheck()
    page.get_by_label("Name of table 2").fill("Omens")
    assert len(sim.get("/api/gm/state")["library"]) == 3
    press(page, "Save 1 table")
    page.get_by_role("button", name="Omens 1d100").click()
    assert len(sim.get("/api/gm/state")["library"]) == 4
    page.get_by_label("Rows shown").first.select_option(label="Rows 76–100")
    expect(page.get_by_label("Row 100 text")).to_have_value("Omen 100")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export CSV").click()
    assert download.value.suggested_filename == "Omens.csv"
    assert b"Omen 100" in download.value.path().read_bytes()
