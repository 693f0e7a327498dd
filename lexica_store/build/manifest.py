"""What a generation says of itself, in manifest.json."""

from pathlib import Path

import msgspec

from xlexica.lexica_store.rdf import iris
from xlexica.runtime.errors import LexicaError, damaged

FORMAT = 2
WIKIPEDIA_LICENCE = "CC BY-SA 4.0", "https://creativecommons.org/licenses/by-sa/4.0/"


class NewerFormat(LexicaError):
    """A build of a later version, which we must neither read nor replace."""


class Wiki(msgspec.Struct):
    lang: str
    name: str
    page_url: str  # an article's URL, up to its title
    wikipedia: bool
    dump_date: str | None
    category_namespace: str = "Category"
    # articles (with those that --partial adds), pages (articles with a page), redirects, disambiguations, categories,
    # links, language_links, forms, senses, and what was skipped
    counts: dict[str, int] = {}
    namespaces: list[str] = []  # of articles, as named with --namespace
    skipped_namespaces: dict[str, int] = {}  # pages in others that --namespace could name; not counted for Wikipedias
    is_list: bool = False  # no dump was given: all its articles are the user's own entities

    @property
    def lacks_language_links(self) -> bool:
        """A Wikipedia has several for each article, but without langlinks.sql only a few strays in its text."""
        return self.wikipedia and 2 * self.counts["language_links"] < self.counts["pages"]

    @property
    def tag(self) -> str:
        return iris.language_tag(self.lang)

    @property
    def resource_prefix(self) -> str:
        return iris.dbpedia_prefix(self.lang) if self.wikipedia else self.page_url

    def category_iri(self, title: str) -> str:
        return iris.titled(self.resource_prefix, f"{self.category_namespace}:{title}")


class File(msgspec.Struct):
    name: str
    bytes: int
    sha256: str


class Dump(File):
    triples: int


class Manifest(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    id: str  # the same for the same inputs, options and code; publishing links makes a new one
    code: str = ""  # a digest of the code that made it
    created: str
    wikis: dict[str, Wiki]
    output_languages: list[str] = []  # loaded, or named by a language link; the index numbers them in this order
    names: dict[str, int] = {}  # by output language, how many names it has for the entities
    knowledge_bases: list[str] = []
    inputs: list[File] = []
    recipe: dict[str, list[File]] = {}  # the user's own files, by their option: same_as, aliases, block, …
    base_iri: str = iris.BASE
    partial: bool = False
    annotate_only: bool = False  # from such a pack, so without tables and the files of its recipe
    rdf: bool = False
    page_links: bool = False  # whether the RDF holds them
    counts: dict[str, int] = {}  # entities, page_links, triples
    dumps: list[Dump] = []

    def language(self, code: str) -> str:
        """A loaded language's code, given as users write it: any letter case, or its BCP 47 tag."""
        if found := iris.edition_among(code, self.wikis):
            return found
        raise LexicaError(f"language {code!r} is not in this build, which has: {', '.join(self.wikis)}")

    def write(self, folder: Path) -> None:
        # Replaced, not rewritten: the file may be a hard link into an older generation.
        scratch = folder / "manifest.new"
        scratch.write_bytes(msgspec.json.format(msgspec.json.encode(self)))
        scratch.replace(folder / "manifest.json")

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        path = folder / "manifest.json"
        try:
            content = path.read_bytes()
            version = msgspec.json.decode(content, type=_Versioned).format
            if version > FORMAT:
                raise NewerFormat(
                    f"{folder} was built with format {version}, but this version of xlexica reads format {FORMAT}; "
                    "upgrade xlexica, or build into another folder"
                )
            return msgspec.json.decode(content, type=cls)
        except (OSError, msgspec.DecodeError) as error:
            raise damaged(path, error) from error


class _Versioned(msgspec.Struct):
    format: int
