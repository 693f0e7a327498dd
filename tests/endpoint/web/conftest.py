"""One build, one server and one browser for all tests of the web page.

The server runs under a path prefix, and every test fails on a request outside it or on an error in the console.
"""

import pytest
from playwright.sync_api import expect, sync_playwright

import xlexica
from support.browsing import DESKTOP, launch, watch
from support.pages import ARABIC
from support.servers import free_port, serve
from support.wikis import SAMPLE, write_dump
from xlexica.crosslinking import crosslink
from xlexica.runtime.pool import Pool

PATIENCE_MS = 90_000  # on a fresh checkout, a first request compiles kernels


@pytest.fixture(scope="module")
def browser():
    # Not for the whole session: Playwright holds this thread's event loop, which other tests need.
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def build_dir(tmp_path_factory):
    folder = tmp_path_factory.mktemp("web")
    xlexica.build([SAMPLE, write_dump(folder, "ar", ARABIC)], folder / "build", workers=1)
    for pair in [("de", "en"), ("en", "zh")]:
        crosslink(folder / "build", *pair, publish=True, pool=Pool(1))
    return folder / "build"


@pytest.fixture(scope="session")
def root(build_dir):
    port = free_port()
    url = f"http://127.0.0.1:{port}/lexica/"
    with serve(build_dir, "--port", port, "--base-url", url, "--allow-host", "127.0.0.1"):
        yield url


@pytest.fixture(scope="module")
def tab(browser, root):
    """Shared, because a new tab costs more than most tests."""
    permissions = ["clipboard-read", "clipboard-write"]
    context = browser.new_context(base_url=root, locale="en-GB", reduced_motion="reduce", permissions=permissions)
    tab = context.new_page()
    tab.faults = watch(tab, root)
    context.set_default_timeout(PATIENCE_MS)
    expect.set_options(timeout=PATIENCE_MS)
    return tab


@pytest.fixture
def page(tab):
    """The tab with nothing stored. A test that provokes an HTTP error calls `forgive`."""
    tab.set_viewport_size(DESKTOP)
    tab.emulate_media(color_scheme="light")
    tab.faults.clear()
    yield tab
    tab.unroute_all()
    # The SPARQL editor stores its query when it loses the focus.
    tab.evaluate("document.activeElement.blur(), localStorage.clear(), sessionStorage.clear()")
    assert tab.faults == []
