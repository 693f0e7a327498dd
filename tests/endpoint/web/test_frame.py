"""The Data pages, and what holds for every view."""

import hashlib
import re
import subprocess

import pytest
import requests
from playwright.sync_api import Error, expect

from support.browsing import PHONE, column, download, forgive, overflow, serious_findings, settle, visit

# Annotate has its own test on a phone.
PATHS = ["explore?q=a", "resource/form/en/Mercury", "resource/entity/zh/维也纳", "sparql", "review", "data", "dumps/"]


def test_the_data_pages_show_the_build_its_files_the_vocabulary_and_the_api(page, root):
    visit(page, "data")
    german = next(each for each in requests.get(f"{root}info").json()["languages"] if each["lang"] == "de")
    cells = page.get_by_role("row").filter(has_text="German").get_by_role("cell")
    expect(cells).to_contain_text([german["dump_date"], str(german["counts"]["articles"])])

    page.get_by_role("link", name="Downloads").click()
    with page.expect_download() as started:
        column(page, "Files", 1).first.get_by_role("link").click()
    expect(column(page, "Files", 5).first).to_have_text(hashlib.sha256(started.value.path().read_bytes()).hexdigest())
    contents = column(page, "Files", 2).all_inner_texts()
    assert contents[0].startswith("Arabic: ")
    assert len(set(contents)) == len(contents)
    assert [each for each in contents if not each or "undefined" in each] == []
    assert (
        started.value.suggested_filename
        in page.request.get(page.get_by_role("link", name="SHA256SUMS").get_attribute("href")).text()
    )

    page.get_by_role("link", name="Vocabulary").click()
    expect(page.locator("#priorProbability")).to_contain_text("range xsd:decimal")
    assert serious_findings(page) == []

    page.get_by_role("link", name="API", exact=True).click()
    settle(page)
    assert set(requests.get(f"{root}openapi.json").json()["paths"]) <= set(
        page.locator("summary > code").all_inner_texts()
    )
    for command in page.locator(".listing").all_inner_texts():
        assert (
            "dbpedia.org" in (output := subprocess.getoutput(f"{command} --silent --fail")) or '"match":true' in output
        )
    expect(page.locator("main")).to_contain_text(re.compile("Example calls.*5 MBLargest text.*503Overload", re.S))
    page.locator("summary").get_by_text("/annotate", exact=True).click()
    page.get_by_role("link", name="Reply").click()
    expect(page.locator("#Reply").get_by_text("annotations", exact=True)).to_be_visible()
    assert serious_findings(page) == []


def test_a_glossary_is_exported_from_the_data_page(page):
    visit(page, "exports")
    page.get_by_label("Language", exact=False).first.select_option("de")
    page.get_by_label("Second language").select_option("es")
    page.get_by_label("Type").select_option("Place")
    saved = download(page, "Download")
    assert saved.suggested_filename == "glossary.csv"
    assert '\n"Wien","Viena",' in (table := saved.path().read_text(encoding="utf-8"))
    assert "Mozart" not in table
    assert serious_findings(page) == []


@pytest.mark.parametrize("path", PATHS)
def test_each_view_fits_a_phone_in_the_dark(page, path):
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="dark")
    visit(page, path)
    assert page.get_by_role("alert").count() == 0
    assert overflow(page) == 0
    assert serious_findings(page) == []


def test_the_chosen_theme_is_kept(page):
    visit(page, "data")
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.get_by_role("button", name="Switch between light and dark").click()
    visit(page, "explore")
    expect(page.locator("body")).not_to_have_css("background-color", light)


def test_the_policy_refuses_markup_made_from_strings(page):
    policy = visit(page, "data").headers["content-security-policy"]
    assert "default-src 'none'; script-src 'self';" in policy
    with pytest.raises(Error, match="TrustedHTML"):
        page.evaluate("document.body.innerHTML = '<b>bold</b>'")
    assert all("TrustedHTML" in fault for fault in page.faults)
    page.faults.clear()


def test_a_proxys_error_is_put_in_words(page):
    page.route("**/info", lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"))
    visit(page, "")
    expect(page.get_by_role("alert")).to_have_text("The server answered with error 502.")
    forgive(page, "502")


def test_the_accessibility_check_can_fail(page):
    visit(page, "data")
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert [finding.split()[0] for finding in serious_findings(page)] == ["button-name"]
