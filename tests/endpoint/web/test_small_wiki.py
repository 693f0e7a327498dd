"""A right-to-left wiki by itself, built without RDF, and mounted under a path of another application."""

import pytest
from playwright.sync_api import expect
from starlette.applications import Starlette
from starlette.routing import Mount

import xlexica
from support.browsing import PHONE, overflow, visit, watch
from support.pages import ARABIC
from support.servers import hosted
from support.wikis import write_dump

LONG = "الجامعة الوطنية للعلوم والفنون والآداب القديمة"
STREETS = {f"شارع {number}": f"شارع في [[فيينا|المدينة {number}]] قرب [[{LONG}]]." for number in range(45)}


@pytest.fixture(scope="module")
def small(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    dumps = [write_dump(folder, "ar", ARABIC | STREETS | {LONG: "جامعة."})]
    xlexica.build(dumps, folder / "build", rdf=False, workers=1)
    with hosted(Starlette(routes=[Mount("/a/b", xlexica.create_app(folder / "build"))])) as server:
        page = browser.new_page(base_url=f"{server.url}/a/b/", viewport=PHONE)
        faults = watch(page, f"{server.url}/a/b/")
        yield page
        page.close()
    assert faults == []


def test_each_view_says_what_the_build_lacks(small):
    for path, advice in [("sparql", "--no-rdf"), ("dumps/", "--no-rdf"), ("review", "this build has one")]:
        visit(small, path)
        expect(small.locator(".empty")).to_contain_text(advice)
    visit(small, "resource/entity/ar/فيينا")
    expect(small.locator("p.chips a")).to_have_text(["JSON"])


def test_a_long_label_loses_its_end_and_not_its_start(small):
    visit(small, "")
    small.get_by_role("textbox", name="Text").fill(f"درس في {LONG}.")
    small.keyboard.press("Control+Enter")
    label = small.locator(".graph a bdi", has_text=LONG)
    assert label.evaluate("label => label.scrollWidth > label.clientWidth")
    expect(label).to_have_css("direction", "rtl")
    assert overflow(small) == 0


def test_long_lists_say_what_they_leave_out_and_stay_open(small):
    visit(small, "resource/entity/ar/فيينا")
    expect(small.get_by_role("heading", name="Linked from")).to_contain_text("the 30 most linked of 48")
    small.get_by_role("button", name="6 more").click()
    small.reload()
    expect(small.locator(".group", has_text="Surface forms").get_by_role("link")).to_have_count(46)
