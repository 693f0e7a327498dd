"""Headless Chromium, and the checks that every page must pass."""

import os
import shutil
from pathlib import Path

import pytest

AXE = (Path(__file__).parent / "vendor/axe-core/axe.min.js").read_text("utf-8")
NAMES = ["chromium", "chromium-browser", "google-chrome"]
# Playwright already turns background networking off. With these, the browser can reach loopback only.
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
DESKTOP = {"width": 1024, "height": 700}
PHONE = {"width": 360, "height": 740}


def launch(playwright):
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    if not path:
        pytest.fail(
            "The web page's tests need Chromium on the PATH. Install it (Debian: `apt install chromium`), "
            "or set CHROMIUM to the path of any Chrome.",
            pytrace=False,
        )
    return playwright.chromium.launch(executable_path=path, args=FLAGS)


def watch(page, root):
    """A list that gathers the page's console errors, its exceptions and its requests to anywhere outside `root`."""
    faults = []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error.stack or error.message))
    page.on("request", lambda sent: sent.url.startswith((root, "data:", "blob:")) or faults.append(sent.url))
    return faults


def serious_findings(page):
    """What axe rates serious or critical."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false}).then(result => result.violations)")
    return [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
        if rule["impact"] in ("serious", "critical")
    ]


def overflow(page):
    """By how many pixels the page is wider than the window."""
    return page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")


def visit(page, path):
    response = page.goto(path or "./")
    settle(page)
    return response


def settle(page):
    """Wait until the view is drawn and has its answers."""
    page.locator("main[aria-busy=false]:not(:has(.waiting))").wait_for()


def forgive(page, cause):
    """Drop the lines that Chromium itself logs for a failed request; there must be one."""
    logged = [fault for fault in page.faults if fault.startswith("Failed to load resource") and cause in fault]
    assert logged, page.faults
    page.faults[:] = [fault for fault in page.faults if fault not in logged]


def download(page, name):
    """The file that the button called `name` gives."""
    with page.expect_download() as started:
        page.get_by_role("button", name=name, exact=True).click()
    return started.value


def column(page, table, number):
    return page.get_by_role("group", name=table, exact=True).locator(f"td:nth-child({number})")
