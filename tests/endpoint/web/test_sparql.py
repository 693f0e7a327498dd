import csv
import json

import requests
from playwright.sync_api import expect

from support.browsing import column, download, forgive, serious_findings, settle, visit
from support.pages import MARKUP


def run(page, query):
    page.get_by_label("SPARQL query").press("ControlOrMeta+a")
    page.keyboard.insert_text(query)
    page.keyboard.press("Control+Enter")
    settle(page)


def test_every_example_runs(page, root):
    visit(page, "sparql")
    expect(page.locator(".yasr td").first).to_be_visible()
    for example in requests.get(f"{root}examples").json()["examples"]:
        with page.expect_response(f"{root}sparql") as answered:
            page.get_by_role("button", name=example["title"], exact=True).click()
        assert answered.value.request.post_data_json == {"query": example["query"]}
        settle(page)
        expect(page.locator(".yasr")).to_be_visible()


def test_results_stay_text_link_to_their_pages_and_download(page):
    visit(page, "sparql")
    run(
        page, f"SELECT ?e ?text {{ VALUES (?e ?text) {{ (<http://dbpedia.org/resource/Bern> {json.dumps(MARKUP)}) }} }}"
    )
    expect(column(page, "Results", 2)).to_have_text(MARKUP)
    rows = csv.reader(download(page, "Download Results").path().read_text().splitlines())
    assert list(rows) == [["e", "text"], ["http://dbpedia.org/resource/Bern", MARKUP]]
    page.get_by_role("button", name="Response").click()
    expect(page.locator(".yasr .CodeMirror")).to_contain_text("bindings")
    assert serious_findings(page) == []
    page.get_by_role("button", name="Table").click()
    page.get_by_role("link", name="dbr:Bern").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Bern")

    page.go_back()
    expect(page.locator(".yasqe")).to_contain_text("VALUES")
    run(page, "ASK { ?s ?p ?o }")
    expect(page.locator(".yasr_results")).to_have_text("True")


def test_the_editor_declares_prefixes_asks_no_other_host_and_lets_the_keyboard_go(page):
    visit(page, "sparql")
    page.get_by_label("SPARQL query").press("ControlOrMeta+a")
    page.keyboard.type("ASK { ?s xl:key")
    expect(page.locator(".yasqe")).to_contain_text("PREFIX xl: <https://w3id.org/xlexica/vocab#>")
    # Here YASGUI would ask a public service for properties.
    page.keyboard.press("Control+Space")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="vocabulary")).to_be_focused()

    run(page, "SELECT nonsense")
    expect(page.get_by_role("alert")).to_contain_text("1:")
    forgive(page, "400")
    page.locator(".parseErrorIcon").hover()
    expect(page.locator(".yasqe_tooltip")).to_contain_text("Expected")
