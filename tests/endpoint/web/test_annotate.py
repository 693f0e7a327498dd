import json
import subprocess
import sys

import pytest
import rdflib
import requests
from lxml import etree
from playwright.sync_api import expect

from support import sites
from support.browsing import PHONE, column, download, forgive, overflow, serious_findings, settle, visit
from support.pages import MARKUP

TEXT = (
    "Albert Einstein lehrte in Bern und Prag. Der Merkur umkreist die Sonne näher als Venus und Erde. "
    "Einstein schrieb nach Wien, und aus Wien kam ein Jaguar."
)


def annotate(page, text, **options):
    visit(page, "")
    page.get_by_role("textbox", name="Text").clear()
    for name, value in options.items():
        page.locator(f"select[name={name}]").select_option(value)
    page.get_by_role("textbox", name="Text").fill(text)
    page.keyboard.press("Control+Enter")
    settle(page)


def annotate_page(page, url):
    visit(page, "")
    page.get_by_role("radio", name="Web page").check()
    page.get_by_label("Address of the web page").fill(url)
    page.keyboard.press("Enter")
    settle(page)


def ask(root, **request):
    return requests.post(f"{root}annotate", json=request).json()


def mention(page, text):
    return page.locator(".mention").get_by_text(text, exact=True).first


def test_the_first_visit_shows_a_foreign_example_linked_to_the_readers_language(page, root):
    visit(page, "")
    expect(page.get_by_label("Output language")).to_have_value("en")
    assert page.locator(".passage").get_attribute("lang") != "en"
    assert page.locator(".mention").count() > 3

    page.get_by_role("group", name="Examples").get_by_role("button", name="Chinese").click()
    expect(page.locator(".passage")).to_have_attribute("lang", "zh")
    example = next(each for each in requests.get(f"{root}info").json()["examples"] if each["lang"] == "zh")
    expect(page.locator(".passage")).to_contain_text(example["text"])


@pytest.mark.parametrize("method", ["learned", "xlisa", "prior"])
def test_the_slider_shows_what_the_server_would_answer_without_asking_it(page, root, method):
    annotate(page, TEXT, method=method)
    request = {"text": TEXT, "method": method, "output_lang": "en", "weights": True}
    everything = ask(root, **request)
    expect(page.locator(".mention")).to_have_text([each["text"] for each in everything["annotations"]])

    sent = []
    page.on("request", lambda each: sent.append(each.url))
    threshold = round(min(each["confidence"] for each in everything["annotations"]) + 0.015, 2)
    page.get_by_role("slider").fill(str(threshold))
    surer = ask(root, **request, min_confidence=threshold)
    assert 0 < len(surer["annotations"]) < len(everything["annotations"])
    assert page.locator(".mention").all_inner_texts() == [each["text"] for each in surer["annotations"]]
    titles, weights = column(page, "Entities", 1).all_inner_texts(), column(page, "Entities", 3).all_inner_texts()
    expected = {entity["title"]: entity["weight"] for entity in surer["entities"]}
    assert dict(zip(titles, map(float, weights), strict=True)) == pytest.approx(expected, abs=0.006)
    relevance = [entity["relevance"] for entity in surer["entities"]]
    bars = ", ".join(f"{relevance.count(level)} {level}" for level in ["high", "medium", "low"])
    expect(page.locator(".charts li", has_text="German")).to_contain_text(f"{len(relevance)} of {len(relevance)}")
    assert page.locator(".charts li", has_text="German").get_by_role("img").get_attribute("aria-label") == bars
    assert sent == []


def test_a_mention_opens_its_card_by_keyboard(page):
    annotate(page, TEXT)
    page.get_by_role("slider").focus()
    for key in ["Tab", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    card = page.get_by_role("dialog", name="Mercury (planet)")
    expect(card).to_be_focused()
    expect(card.locator(".abstract")).to_contain_text("smallest planet")
    expect(card).to_contain_text("Compared with Mercury (mythology), it ")
    expect(card.locator(".candidates a")).to_contain_text(["Mercury (planet)", "Mercury (mythology)"])
    card.get_by_text("The signals behind the scores").click()
    expect(card.get_by_role("cell", name="prior")).to_be_visible()
    assert serious_findings(page) == []

    page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    expect(mention(page, "Merkur")).to_be_focused()


def test_the_table_sorts_and_the_graph_shows_rivals_and_related_entities(page):
    annotate(page, TEXT)
    header = page.get_by_role("button", name="Entity", exact=True)
    titles = column(page, "Entities", 1).all_inner_texts()
    assert titles != sorted(titles)
    header.click()
    assert column(page, "Entities", 1).all_inner_texts() == sorted(titles)
    header.click()
    assert column(page, "Entities", 1).all_inner_texts() == sorted(titles, reverse=True)

    graph = page.locator(".graph")
    expect(graph.locator("a.won", has_text="Mercury")).to_have_text("Mercury (planet)")
    expect(graph.locator("a:not(.won)", has_text="Mercury (mythology)")).to_be_visible()
    graph.get_by_role("link", name="Mercury (planet)").focus()
    assert graph.locator("path.related.lit").count() > 0
    graph.get_by_role("button", name="Merkur").click()
    expect(page.get_by_role("dialog", name="Mercury (planet)")).to_be_visible()


def test_an_entity_in_a_language_that_is_not_loaded_has_a_page_and_the_text_is_kept_meanwhile(page):
    annotate(page, "Wien liegt nicht an der Spree.", lang="de", output_lang="fr", kb="wikipedia")
    mention(page, "Spree").click()
    expect(page.get_by_role("dialog")).to_contain_text("No French article is known, so this is the German one.")
    mention(page, "Wien").click()
    expect(page.get_by_role("dialog")).to_contain_text("https://fr.wikipedia.org/wiki/Vienne_(Autriche)")
    page.get_by_role("dialog").get_by_role("heading").get_by_role("link").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Vienna")
    page.get_by_role("link", name="Annotate").click()
    expect(page.locator(".mention")).to_have_text(["Wien", "Spree"])
    expect(page.get_by_label("Output language")).to_have_value("fr")


def test_downloads_and_copied_requests_give_the_result_on_the_screen(page, root, tmp_path):
    text = f'😀 𝔘 Wien\'s "$HOME" `id` \\ {MARKUP}\nEND\nliegt an der Donau.'
    annotate(page, text, lang="de")
    assert page.locator(".passage").text_content() == text
    assert page.locator("main img, main b").count() == 0
    expect(page.locator(".mention")).to_contain_text(["Wien", "Donau"])
    page.get_by_role("slider").fill("0.2")
    expected = ask(root, text=text, lang="de", output_lang="en", min_confidence=0.2)
    assert page.locator(".mention").all_inner_texts() == [each["text"] for each in expected["annotations"]]

    files = {name: download(page, name).path().read_bytes() for name in ["JSON", "XML", "NIF", "HTML"]}
    danube = "http://dbpedia.org/resource/Danube"
    assert json.loads(files["JSON"]) == expected
    assert danube in etree.fromstring(files["XML"]).xpath("//@*")
    assert rdflib.URIRef(danube) in set(rdflib.Graph().parse(data=files["NIF"], format="turtle").objects())
    assert danube in etree.HTML(files["HTML"]).xpath("//a/@href")

    def run_copied(name, *interpreter):
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("dialog")).to_contain_text("Copied")
        code = page.evaluate("navigator.clipboard.readText()")
        page.keyboard.press("Escape")
        return subprocess.run(interpreter, input=code, capture_output=True, text=True, check=True, cwd=tmp_path).stdout

    assert json.loads(run_copied("curl", "sh")) == expected
    assert f"Donau\t{danube}\t" in run_copied("Python", sys.executable)


def test_a_web_page_is_annotated_by_its_address(page):
    article = f"<html><body><article><h1>Nachrichten</h1><p>{TEXT}</p></article></body></html>"
    with sites.site({"/news": sites.page(article, Content_Type="text/html; charset=utf-8")}) as site:
        annotate_page(page, f"{site.url}/news")
        expect(mention(page, "Merkur")).to_be_visible()
        assert site.seen == ["/news"]
        with page.context.expect_page() as opened:
            page.get_by_role("button", name="Open the annotated page").click()
        expect(opened.value.get_by_role("link", name="Prag")).to_have_attribute(
            "href", "http://dbpedia.org/resource/Prague"
        )
        opened.value.close()

        page.get_by_label("Address of the web page").fill(f"{site.url}/gone")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("404")
        forgive(page, "status of")


def test_downloads_hold_the_page_as_it_was_shown_although_it_redirects_and_changes(page):
    pages = {"/old": sites.page("", 302, Location="/news"), "/news": sites.page("<p>Wien liegt an der Donau.")}
    with sites.site(pages) as site:
        annotate_page(page, f"{site.url}/old")
        expect(page.locator(".mention")).to_have_text(["Wien", "Donau"])
        pages["/news"] = sites.page("<p>Berlin liegt an der Spree.")
        files = {name: download(page, name).path().read_text() for name in ["JSON", "XML", "NIF", "HTML"]}
        assert site.seen == ["/old", "/news"]
    assert all("Danube" in file and "Berlin" not in file for file in files.values())
    saved = json.loads(files["JSON"])
    assert [saved["text"][each["start"] : each["end"]] for each in saved["annotations"]] == ["Wien", "Donau"]


@pytest.mark.parametrize("body", ["<div id=app></div><script>draw('Wien')</script>", "<div>Loading…</div>"])
def test_a_page_with_no_text_says_so(page, body):
    with sites.site({"/": sites.page(body, Content_Type="text/html; charset=utf-8")}) as site:
        annotate_page(page, site.url)
    expect(page.locator(".output")).to_contain_text("This page has no text to read")
    expect(page.locator(".output")).not_to_contain_text("detected")


def test_the_graph_has_an_ambiguous_name_after_the_full_one(page):
    annotate(page, "Jaguar Cars builds cars in England. Jaguar sold many of them.")
    expect(page.get_by_role("list", name="Mentions").get_by_role("button")).to_contain_text(["Jaguar Cars", "Jaguar"])
    expect(page.locator(".graph a:not(.won)").get_by_text("Jaguar", exact=True)).to_be_visible()


def test_two_entities_with_one_title_and_iri_stay_apart(page):
    def as_one(route):
        reply = route.fetch().text()
        for key, value in [("title", ""), ("iri", "http://dbpedia.org/resource/")]:
            reply = reply.replace(f'"{key}":"{value}Prague"', f'"{key}":"{value}Bern"')
        route.fulfill(body=reply, content_type="application/json")

    page.route("**/annotate", as_one)
    annotate(page, "Er fuhr von Bern nach Prag.")
    assert sorted(column(page, "Entities", 2).all_inner_texts()) == ["Bern", "Prag"]
    expect(page.locator(".graph a.won")).to_have_text(["Bern", "Bern"])
    for name, country in [("Bern", "Switzerland"), ("Prag", "Czech")]:
        mention(page, name).click()
        expect(page.get_by_role("dialog").locator(".abstract")).to_contain_text(country)
        page.keyboard.press("Escape")


def test_the_slider_and_a_draft_are_kept(page):
    annotate(page, TEXT)
    page.get_by_role("slider").fill("0.77")
    page.get_by_label("Output language").select_option("es")
    expect(page.locator(".graph")).to_contain_text("Viena")
    visit(page, "data")
    page.go_back()
    expect(page.get_by_role("slider")).to_have_value("0.77")

    page.get_by_role("textbox", name="Text").fill("Noch nicht fertig")
    page.get_by_role("button", name="Chinese").click()
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", "default")
    page.reload()
    page.get_by_role("button", name="Your text").click()
    expect(page.get_by_role("textbox", name="Text")).to_have_value("Noch nicht fertig")


def test_right_to_left_text_on_a_phone_in_the_dark(page):
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="dark")
    visit(page, "")
    page.get_by_role("button", name="Arabic").click()
    expect(page.locator(".passage[lang=ar]")).to_be_in_viewport(ratio=0.9)
    annotate(page, "فيينا هي عاصمة النمسا، وتقع على نهر الدانوب.", output_lang="zh")
    first, second = mention(page, "فيينا"), mention(page, "النمسا")
    assert first.bounding_box()["x"] > second.bounding_box()["x"]
    first.focus()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("heading").locator("[lang=zh]")).to_have_text("奥地利")
    expect(page.get_by_role("dialog")).to_be_in_viewport(ratio=0.99)
    assert overflow(page) == 0
    assert serious_findings(page) == []


def test_a_long_text_is_drawn_a_part_at_a_time(page):
    text = "\n".join(["Wien liegt in Österreich. " + "Das weiß doch jedes Kind. " * 20] * 50)
    annotate(page, text)
    assert 0 < page.locator(".mention").count() < 100
    expect(page.get_by_text("100 mentions of 2 entities")).to_be_visible()
    page.get_by_role("button", name="Show more of the text").click()
    assert page.locator(".passage").text_content() == text
    assert page.locator(".mention").count() == 100


def test_empty_waiting_and_error_states_are_put_in_words(page):
    annotate(page, "Hier steht gar nichts.")
    expect(page.get_by_text("No known name is in this text")).to_be_visible()

    held = []
    page.route("**/annotate", lambda route: held.append(route))
    page.get_by_role("button", name="Annotate").click()
    expect(page.locator(".waiting")).to_have_text("Annotating…")
    while not held:
        page.wait_for_timeout(10)
    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("The server did not answer")
    forgive(page, "ERR_FAILED")


def test_types_have_colours_and_filter_the_text_and_its_downloads(page):
    annotate(page, TEXT)
    colours = {
        mention(page, name).evaluate("span => getComputedStyle(span).boxShadow") for name in ("Bern", "Einstein")
    }
    assert len(colours) == 2
    page.get_by_role("group", name="Types").get_by_role("button", name="Person").click()
    expect(page.locator(".mention")).to_have_text(["Albert Einstein", "Einstein"])
    saved = json.loads(download(page, "JSON").path().read_text())
    assert [each["text"] for each in saved["annotations"]] == ["Albert Einstein", "Einstein"]


def test_an_unknown_name_is_marked_as_such(page):
    annotate(page, "We went to Zorblat and to Vienna.", mentions="names")
    page.locator(".mention.unknown", has_text="Zorblat").click()
    expect(page.get_by_role("dialog")).to_contain_text("no entity of this build")
    assert serious_findings(page) == []


def test_a_text_in_a_language_that_is_not_loaded_says_where_its_entities_are_from(page):
    annotate(page, "Nous sommes allés à Lisbonne.", lang="fr")
    mention(page, "Lisbonne").click()
    expect(page.get_by_role("dialog")).to_contain_text("This entity is known from")


def test_a_language_that_cannot_be_told_gets_a_plain_word(page):
    annotate(page, "ᏣᎳᎩ ᎦᏬᏂᎯᏍᏗ ᎠᏂᏴᏫᏯ ᏗᏂᏬᏂᏍᎬ ᎤᏂᏃᎮᏓ.")
    expect(page.locator(".output")).to_contain_text("The language of this text cannot be told")
