import shutil

import requests
from playwright.sync_api import expect

import xlexica
from support.browsing import download, serious_findings, settle, visit
from support.servers import serve, wait_for

HEADER = "left_lang\tleft\tright_lang\tright\tdecision"


def links(root, left, right):
    return requests.get(f"{root}links", {"left": left, "right": right}).json()["links"]


def test_decisions_by_keyboard_survive_a_reload(page, root):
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
        return decisions.file(decisions.setAside()).text();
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


def press(page, keys):
    for key in keys:
        page.keyboard.press(key)


def marks(page):
    return "".join(
        mark[0] for mark in page.locator(".queue li button").evaluate_all("all => all.map(b => b.dataset.decision)")
    )


def test_no_key_changes_a_verdict_unseen(page, root):
    count = len(links(root, "de", "en"))
    visit(page, "review?left=de&right=en")
    page.get_by_label("Languages").focus()
    press(page, "Ger")
    page.get_by_label("Languages").blur()
    expect(page.get_by_text("No decisions to apply")).to_be_visible()
    press(page, "ajr")
    assert marks(page).startswith("auru")
    press(page, "kku")  # back to the undecided second link
    assert marks(page).startswith("auru")
    press(page, "kru")  # the first is decided again, and that is taken back
    assert marks(page).startswith("auru")
    expect(page.get_by_text(f"Link 1 of {count}")).to_be_visible()

    page.route(
        "**/links?*offset=0*", lambda route: route.continue_(url=route.request.url.replace("limit=100", "limit=2"))
    )
    press(page, "jaa")
    page.reload()
    expect(page.get_by_text(f"Link 5 of {count}")).to_be_visible()
    press(page, "a" * (count - 4) + "rr")
    for _ in range(2):
        expect(page.get_by_text("Every link of this queue is decided")).to_be_visible()
        press(page, "r")
        assert marks(page) == "aar" + "a" * (count - 3)
        page.reload()


def test_a_review_over_two_pairs_is_applied_and_revisited(browser, build_dir, tmp_path):
    folder = shutil.copytree(build_dir, tmp_path / "build")
    with serve(folder) as server, browser.new_context(base_url=(root := f"{server.url}/")) as context:
        page = context.new_page()

        def served():
            return {(link["left"], link["right"]): link for link in requests.get(f"{root}links").json()["links"]}

        def apply():
            before = served()
            xlexica.review(folder, download(page, "Download decisions").path())
            wait_for(lambda: served() != before)

        before = served()
        (kept, dropped, *_), (zh_dropped, zh_kept, *_) = (
            [(link["left"], link["right"]) for link in links(root, *pair)] for pair in (("de", "en"), ("en", "zh"))
        )
        visit(page, "review?left=de&right=en")
        page.evaluate(r"localStorage.setItem('xlexica/decision\tfr\tOr\tit\tOro', 'accept')")
        press(page, "ar")
        visit(page, "review?left=en&right=zh")
        press(page, "ra")
        expect(page.get_by_text("2 accepted, 2 rejected")).to_be_visible()
        assert download(page, "Download those").path().read_text().splitlines()[1:] == ["fr\tOr\tit\tOro\taccept"]
        assert serious_findings(page) == []
        apply()
        after = served()
        assert [after.pop(pair)["method"] for pair in (kept, zh_kept)] == ["accepted", "accepted"]
        assert after == {
            pair: link for pair, link in before.items() if pair not in (kept, dropped, zh_dropped, zh_kept)
        }

        page.reload()
        settle(page)
        expect(page.get_by_text("No decisions to apply")).to_be_visible()
        expect(page.get_by_text("Link 2 of")).to_be_visible()
        press(page, "k")
        expect(page.locator(".verdict")).to_have_text("Accepted and applied")
        press(page, "u")
        expect(page.get_by_text("0 accepted, 0 rejected, 1 undone")).to_be_visible()
        apply()
        assert served()[zh_kept] == before[zh_kept]
        assert served()[kept]["method"] == "accepted"
        page.evaluate("dispatchEvent(new Event('focus'))")
        expect(page.get_by_text("No decisions to apply")).to_be_visible()


def test_links_face_the_language_that_is_asked_for(root):
    def sides(**asked):
        found = requests.get(f"{root}links", asked).json()["links"]
        return {(link["left_lang"], link["right_lang"]) for link in found}

    assert sides(left="en") == {("en", "de"), ("en", "zh")}
    assert sides(right="EN") == {("de", "en"), ("zh", "en")}
    assert (sides(left="zh", right="en"), sides(left="en", right="en")) == ({("zh", "en")}, set())
