from playwright.sync_api import expect

MARKUP = "<i>Torch</i>"


def test_reading_the_log_and_restoring_a_backup(sim, visit, tmp_path):
    sim.command("rename_campaign", name=MARKUP)
    sim.command("add_effect", effect="torch", name=MARKUP, amount=1, unit="days")
    for _ in range(25):
        sim.command("pause")
        sim.command("resume")
    sim.command("add", count=2)
    sim.next_faces(1, 4)
    sim.command("roll")
    page = visit(sim.link, viewport={"width": 390, "height": 844})
    page.goto(f"{sim.url}/gm#log")
    log = page.get_by_role("region", name="Log")
    expect(log).to_contain_text("Players saw: 2 dice rolled in secret")
    log.get_by_text("Download").click()
    page.screenshot(path=tmp_path / "log.png")
    with page.expect_download() as download:
        log.get_by_role("link", name="Players' log as Markdown").click()
    assert download.value.path().read_text().endswith("- 2 dice rolled in secret\n")
    log.get_by_role("button", name="Show earlier").press("Enter")
    expect(log).to_contain_text(f"{MARKUP} begins")
    sim.command("undo")
    expect(log).not_to_contain_text("Rolled")

    page.goto(f"{sim.url}/gm#more")
    backup = page.get_by_role("region", name="Backup")
    with page.expect_download() as download:
        backup.get_by_role("button", name="Download backup").click()
    expect(backup).to_contain_text("Downloaded")
    backup.get_by_label("Campaign file").set_input_files(download.value.path())
    expect(backup.get_by_role("status")).to_have_text(f"Imported “{MARKUP} (2)”.")
    backup.screenshot(path=tmp_path / "backup.png")
    backup.get_by_role("button", name="Open it").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{MARKUP} (2)")


def test_the_card_says_which_tables_a_backup_holds_and_offers_them_all(sim, visit):
    rows = [{"text": "Mud", "low": 1, "high": 4}]
    sim.put("/api/gm/tables/bog", {"name": "Bog", "formula": "1d4", "rows": rows})
    page = visit(f"{sim.url}/gm#more", gm=sim)
    backup = page.get_by_role("region", name="Backup")
    expect(backup).to_contain_text("only the tables that it uses")
    with page.expect_download() as download:
        backup.get_by_role("button", name="Download all tables").click()
    sim.call("DELETE", "/api/gm/tables/bog")
    for said in ("Restored 1 table.", "Nothing was added. The box had 1 table already."):
        backup.get_by_label("Backup of tables").set_input_files(download.value.path())
        expect(backup.get_by_role("status")).to_have_text(said)
    assert sim.get("/api/gm/tables/bog")["table"]["rows"][0]["text"] == "Mud"
