from playwright.sync_api import expect

from support.browsing import PHONE, download, overflow, serious_findings, visit

DRAFT = "'''Zorblat''' 😀 liegt bei Wien an der Donau.<ref><b>Prag</b></ref>"


def test_suggestions_are_kept_or_dropped_and_the_draft_outlasts_a_reload(page):
    page.set_viewport_size(PHONE)
    visit(page, "draft")
    page.get_by_role("combobox", name="Wiki").select_option("de")
    page.get_by_role("textbox", name="Wikitext").fill(DRAFT)
    page.keyboard.press("Control+Enter")
    expect(page.locator("ins")).to_have_text(["[[Wien]]", "[[Donau]]"])
    page.get_by_label("Link Wien").uncheck()
    assert download(page, "Download").path().read_text() == DRAFT.replace("Donau", "[[Donau]]")
    assert (overflow(page), serious_findings(page)) == (0, [])
    page.reload()
    expect(page.get_by_role("textbox", name="Wikitext")).to_have_value(DRAFT)
    page.get_by_role("textbox", name="Wikitext").fill("Zorblat liegt bei Wien.")
    page.get_by_role("button", name="Suggest links").click()
    expect(page.locator("ins")).to_have_text(["[[Wien]]"])
