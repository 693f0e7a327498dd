"""One build, one server and one browser for all tests of the web page.

The server runs under a path prefix, and every test fails on a request outside it or on an error in the console.
"""

import pytest
from playwright.sync_api import expect, sync_playwright
from servers import free_port, serve
from wikis import SAMPLE, write_dump

import xlexica
from lexica_store.pool import Pool
from web.browsing import launch, watch
from web.pages import ARABIC
from xlexica.crosslinking import crosslink

PATIENCE_MS = 15_000  # the first annotation may have to compile its kernels


@pytest.fixture(scope="package")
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


@pytest.fixture(scope="package")
def context(browser, root):
    context = browser.new_context(base_url=root, locale="en-GB", permissions=["clipboard-read", "clipboard-write"])
    context.set_default_timeout(PATIENCE_MS)
    expect.set_options(timeout=PATIENCE_MS)
    return context


@pytest.fixture
def page(context, root):
    """A new tab. A test that provokes an HTTP error takes the browser's line about it out of `page.faults`."""
    page = context.new_page()
    page.faults = watch(page, root)
    yield page
    if page.url.startswith(root):
        page.evaluate("localStorage.clear()")
    page.close()
    assert page.faults == []
