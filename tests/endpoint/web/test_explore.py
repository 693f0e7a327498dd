import pytest
import requests
from playwright.sync_api import expect

from support.browsing import column, forgive, overflow, serious_findings, visit
from support.pages import MARKUP, ODD_TITLE


def test_typing_leads_to_a_form_and_on_to_an_entity_by_keyboard(page, root):
    visit(page, "explore")
    page.keyboard.type("merku")
    expect(page.locator(".results a").first).to_contain_text("Mercury (planet)")
    assert serious_findings(page) == []
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")

    expect(page.get_by_role("heading", level=1)).to_have_text("“Merkur”")
    senses = requests.get(f"{root}lookup?lang=de&form=Merkur").json()["forms"][0]["senses"]
    expect(page.locator(".senses .name")).to_have_text([sense["title"] for sense in senses])
    expect(page.locator(".senses .value")).to_have_text([f"{sense['prior_probability']:.0%}" for sense in senses])
    assert serious_findings(page) == []

    page.get_by_role("link", name="Merkur (Planet)").press("Enter")
    expect(column(page, "Names", 2)).to_contain_text(["水星", "Mercury (planet)", "Mercurio (planeta)"])
    expect(column(page, "Other IRIs", 1)).to_contain_text(["http://de.dbpedia.org/resource/Merkur_(Planet)"])
    assert serious_findings(page) == []
    page.get_by_role("button", name="Spanish").press("Enter")
    page.get_by_role("button", name="Name", exact=True).click()
    names = column(page, "Names", 2).all_inner_texts()
    page.reload()
    expect(column(page, "Names", 2)).to_have_text(names)
    page.locator(".group", has_text="Links to").get_by_role("link", name="Sol", exact=True).press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Sol")
    turtle = page.get_by_role("link", name="Turtle").get_attribute("href")
    assert requests.get(turtle, headers={"Accept": "text/html"}).headers["Content-Type"].startswith("text/turtle")


def test_the_abstract_of_a_match_is_cut_to_its_row(page):
    visit(page, "explore")
    page.get_by_role("searchbox").fill("Albart Einstain")
    expect(page.locator(".results a").first).to_contain_text("Albert Einstein")
    assert overflow(page) == 0


def test_a_search_keeps_to_its_language_and_survives_a_reload(page):
    visit(page, "explore")
    page.get_by_role("searchbox").fill("维也")
    expect(page.locator(".results strong").first).to_have_text("维也纳")
    page.get_by_label("Language", exact=True).select_option("German")
    expect(page.get_by_text("No name is like “维也”")).to_be_visible()
    page.reload()
    expect(page.get_by_text("No name is like “维也”")).to_be_visible()


def test_wiki_text_stays_text_and_any_title_has_an_address(page):
    visit(page, "resource/entity/ar/فيينا")
    page.get_by_role("link", name=ODD_TITLE).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(ODD_TITLE)
    expect(page.locator(".prose")).to_contain_text(MARKUP)
    expect(page.locator(".prose")).to_have_css("direction", "rtl")
    page.locator(".group", has_text="Surface forms").get_by_role("link").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"“{ODD_TITLE}”")
    assert page.locator("main img, main b").count() == 0


def test_a_predicted_name_is_marked(page):
    visit(page, "resource/entity/de/Moldau")
    expect(page.get_by_role("row").filter(has_text="English")).to_contain_text("Vltava predicted")


def test_an_unknown_name_offers_the_search(page):
    assert visit(page, "resource/entity/de/Nirgendwo").status == 404
    expect(page.get_by_role("heading", level=1)).to_have_text("Not in the lexica")
    page.get_by_role("searchbox").fill("Wien")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("“Wien”")
    forgive(page, "404")


@pytest.mark.parametrize(
    ("typed", "heading"), [("mercury", "“mercury”"), ("https://fr.wikipedia.org/wiki/Vienne_(Autriche)#Nom", "Vienna")]
)
def test_the_search_opens_the_spelling_or_address_typed(page, typed, heading):
    visit(page, "explore")
    page.get_by_role("searchbox").fill(typed)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("resource?iri=a%20%22b%25", "Not in the lexica"),
        ("resource/", "not found"),
        ("annotate?text=a&lang=<b>", "'<b>'"),
    ],
)
def test_a_wrong_address_gets_a_page(page, path, words):
    assert not visit(page, path).ok
    expect(page.locator("main")).to_contain_text(words)
    expect(page.get_by_role("searchbox")).to_be_visible()
    forgive(page, "status of 40")


def test_the_search_finds_a_name_of_a_language_that_is_not_loaded(page):
    visit(page, "explore")
    page.get_by_role("searchbox").fill("Lisbonne")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Lisbon")
