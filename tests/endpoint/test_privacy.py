"""What the pages of other sites can read through a user's browser, with the default settings."""

import shutil

import msgspec
import pytest
from starlette.testclient import TestClient

from xlexica.endpoint.app import Application
from xlexica.endpoint.settings import Settings
from xlexica.lexica_store.build.generation import Build

PATHS = ["/lookup?form=Wien", "/annotate?text=Wien", "/sparql?query=ASK{}", "/dumps/", "/reconcile/de", "/none"]


@pytest.fixture(scope="module")
def copy(sample_dir, tmp_path_factory):
    return Build.open(shutil.copytree(sample_dir, tmp_path_factory.mktemp("privacy") / "build"))


@pytest.mark.parametrize(
    ("recipe", "wikipedia", "public"),
    [(["block"], True, True), (["aliases"], True, False), (["block", "same_as"], True, False), ([], False, False)],
)
def test_only_wikipedias_with_nothing_of_the_users_are_public(copy, recipe, wikipedia, public):
    wikis = copy.manifest.wikis | {"de": msgspec.structs.replace(copy.manifest.wikis["de"], wikipedia=wikipedia)}
    msgspec.structs.replace(copy.manifest, wikis=wikis, recipe={kind: [] for kind in recipe}).write(copy.folder)
    with TestClient(Application(Settings(copy.root, access_log=False)), "http://localhost:8080") as client:
        origins = {client.get(path).headers.get("Access-Control-Allow-Origin") for path in PATHS}
        assert origins == {"*" if public else None}
        assert ("by-sa" in client.get("/.well-known/void").text) == public
        # A page can point its own name at this machine.
        hosts = {"127.0.0.1": True, "[::1]:8080": True, "example.org:8080": public, "localhost.example.org": public}
        assert {host: client.get(PATHS[0], headers={"Host": host}).is_success for host in hosts} == hosts
