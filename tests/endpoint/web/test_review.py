import shutil

import requests
from playwright.sync_api import expect

from support.browsing import download, serious_findings, visit
from xlexica.crosslinking import crosslink
from xlexica.runtime.pool import Pool

HEADER = "left_lang\tleft\tright_lang\tright\tdecision"


def links(root, left, right):
    return requests.get(f"{root}links", {"left": left, "right": right}).json()["links"]


def test_decisions_by_keyboard_survive_a_reload_and_crosslink_honours_their_file(page, root, build_dir, tmp_path):
    first, second, third, *_ = links(root, "de", "en")
    visit(page, "review?left=de&right=en")
    expect(page.locator(".sides h2")).to_have_text([first["left"], first["right"]])
    expect(page.locator(".sides p")).to_have_text([first["left_abstract"], first["right_abstract"]])
    expect(page.locator(".evidence li")).to_have_text(first["evidence"])
    methods = set()
    page.on("request", lambda sent: methods.add(sent.method))
    for key in "arau":
        page.keyboard.press(key)
    expect(page.get_by_text("1 accepted, 1 rejected")).to_be_visible()
    assert serious_findings(page) == []

    page.reload()
    expect(page.locator(".sides h2")).to_have_text([third["left"], third["right"]])
    page.keyboard.press("k")
    expect(page.locator(".verdict")).to_have_text("Rejected")
    file = download(page, "Download decisions").path()
    header, *rows = file.read_text("utf-8").splitlines()
    assert header == HEADER
    assert set(rows) == {
        f"de\t{first['left']}\ten\t{first['right']}\taccept",
        f"de\t{second['left']}\ten\t{second['right']}\treject",
    }
    assert methods == {"GET"}

    found = crosslink(shutil.copytree(build_dir, tmp_path / "build"), "de", "en", decisions=file, pool=Pool(1))
    confidence = {(link.left, link.right): link.confidence for link in found}
    assert confidence[first["left"], first["right"]] == 1
    assert (second["left"], second["right"]) not in confidence

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Clear").click()
    expect(page.get_by_role("button", name="Download decisions")).to_be_disabled()


def test_a_title_is_never_a_spreadsheet_formula_and_a_pair_has_one_verdict(page):
    visit(page, "review")
    written = page.evaluate("""async () => {
        const decisions = await import("./static/views/review/decisions.js");
        decisions.set({ left_lang: "de", left: "=1+1", right_lang: "en", right: '"Heroes"' }, "accept");
        decisions.set({ left_lang: "en", left: "B", right_lang: "de", right: "A" }, "accept");
        decisions.set({ left_lang: "de", left: "A", right_lang: "en", right: "B" }, "reject");
        return decisions.file().text();
    }""")
    assert written == f'{HEADER}\nde\t_=1+1\ten\t_"Heroes"\taccept\nde\tA\ten\tB\treject\n'


def test_links_are_filtered_by_pair_and_threshold(page, root):
    visit(page, "review")
    page.get_by_label("Languages").select_option("en zh")
    every = links(root, "en", "zh")
    expect(page.locator(".titles small")).to_have_text([link["right"] for link in every])
    threshold = min(round(every[-1]["confidence"] + 0.015, 2), 1)
    page.get_by_role("slider").fill(f"{threshold:g}")
    surer = [link["right"] for link in every if link["confidence"] >= threshold]
    assert len(surer) < len(every)
    expect(page.locator(".titles small")).to_have_text(surer)


def test_the_queue_fetches_more_links_at_its_end(page, root):
    page.route("**/links?*", lambda route: route.continue_(url=route.request.url.replace("limit=100", "limit=2")))
    visit(page, "review?left=de&right=en")
    expect(page.locator(".queue li")).to_have_count(2)
    page.keyboard.press("j")
    page.keyboard.press("j")
    expect(page.locator(".sides h2").first).to_have_text(links(root, "de", "en")[2]["left"])
    expect(page.locator(".queue li")).to_have_count(4)
