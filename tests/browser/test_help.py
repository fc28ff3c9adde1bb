import json

from playwright.sync_api import expect

from tests.browser.test_console import PHONE
from tests.support.server import running


def test_the_gm_checks_the_box_and_downloads_a_report(visit, tmp_path):
    (file := tmp_path / "box.toml").write_text("")
    with running(tmp_path / "saves", "--config", file) as sim:
        page = visit(f"{sim.url}/gm#more", gm=sim, excused="503", **PHONE)
        card = page.get_by_role("region", name="Help")
        status, check = card.get_by_role("status"), card.get_by_role("button", name="Check the box")
        check.tap()
        expect(status).to_have_text("Found nothing wrong.")
        card.get_by_text("checks passed").tap()
        expect(card.get_by_text("The box is saving.")).to_be_visible()
        page.screenshot(path=tmp_path / "well.png")

        file.write_text('web.port = "<i>hush</i>"')
        check.press("Enter")
        expect(status).to_have_text("Found 1 problem.")
        worst = card.get_by_role("listitem").first
        expect(worst).to_contain_text("Serious")
        expect(worst).to_contain_text("<i>hush</i>")
        with page.expect_download() as download:
            card.get_by_role("button", name="Download a bug report").press("Enter")
        expect(status).to_have_text("Downloaded tensionclock-report.json.")
        page.screenshot(path=tmp_path / "broken.png")
        report = download.value.path().read_text()
        assert json.loads(report)["findings"][0]["code"] == "config-broken"
        assert "hush" not in report

        refusal = {"error": {"code": "check_failed", "message": "Try again."}}
        page.route("**/api/gm/doctor", lambda route: route.fulfill(status=503, json=refusal))
        check.press("Enter")
        expect(status).to_have_text("Try again.")
        expect(card.get_by_role("listitem")).to_have_count(0)
        page.close()
