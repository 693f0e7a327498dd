import csv
import json

import requests
from playwright.sync_api import expect

from support.browsing import PHONE, column, download, forgive, serious_findings, settle, visit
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
    expect(page.get_by_role("alert")).to_contain_text("line 1, column 8")
    forgive(page, "400")
    page.locator(".parseErrorIcon").hover()
    expect(page.locator(".yasqe_tooltip")).to_contain_text("Expected")


def test_an_edited_query_outlasts_reloads_and_examples(page, root):
    visit(page, "sparql")
    page.get_by_label("SPARQL query").press("ControlOrMeta+a")
    page.keyboard.insert_text("ASK { dbr:Bern xl:inLinkCount ?mine }")
    for _ in range(2):
        page.reload()
        expect(page.locator(".yasqe")).to_contain_text("?mine")
    assert page.locator(".parseErrorIcon, .cm-error").count() == 0

    page.set_viewport_size(PHONE)
    page.get_by_role("button", name=requests.get(f"{root}examples").json()["examples"][-1]["title"]).click()
    expect(page.get_by_role("heading", name="Results")).to_be_in_viewport()
    page.get_by_role("button", name="Your query").click()
    expect(page.locator(".yasqe")).to_contain_text("?mine")


def test_a_query_can_be_stopped_and_may_find_nothing(page):
    visit(page, "sparql")
    run(page, "CONSTRUCT WHERE { dbr:Nirgendwo ?p ?o }")
    expect(page.get_by_text("Nothing matches this query")).to_be_visible()
    expect(page.locator(".yasr")).to_be_hidden()
    page.route("**/sparql", lambda route: None)
    with page.expect_request("**/sparql"):
        page.get_by_role("button", name="Run query").click()
    with page.expect_event("requestfailed"):
        page.get_by_role("button", name="Stop").click()
    expect(page.get_by_text("The query was stopped")).to_be_visible()


def test_a_spreadsheet_gets_language_tags_and_no_formulas(page):
    visit(page, "sparql")
    run(page, """SELECT ?a { VALUES ?a { "Wien"@de '=1+"1"' -1 } }""")
    rows = csv.reader(download(page, "Download Results").path().read_text().splitlines())
    assert list(rows) == [["a", "a_lang"], ["Wien", "de"], ['\'=1+"1"', ""], ["-1", ""]]


def test_every_iri_of_the_builds_own_leads_to_a_page_of_this_server(page, root):
    """One IRI of each shape that the store holds, in any place of a triple."""
    visit(page, "sparql")
    run(
        page,
        """SELECT (MIN(?iri) AS ?one) {
          { ?iri ?p ?o } UNION { ?s ?p ?iri } UNION { ?s ?iri ?o }
          UNION { GRAPH ?g { ?iri ?p ?o } } UNION { GRAPH ?iri {} }
          FILTER(isIRI(?iri) && REGEX(STR(?iri), "w3id.org|dbpedia.org/resource|wikidata"))
        } GROUP BY (REPLACE(STR(?iri), "^(.*?/resource/(form|sense|wiki|link|lexica|Category)?|.*#|.*/Q).*", "$1"))""",
    )
    expect(page.get_by_role("link", name="resource/sense/")).to_be_visible()
    targets = page.locator(".yasr td a").evaluate_all("links => links.map(link => link.href)")
    assert len(targets) > 12
    assert [each for each in targets if not each.startswith(root)] == []
    assert [each for each in targets if not requests.get(each, headers={"Accept": "text/html"}).ok] == []

    page.get_by_role("link", name="resource/sense/").click()
    expect(column(page, "Statements", 1)).to_contain_text(["ontolex:reference"])
    assert serious_findings(page) == []
