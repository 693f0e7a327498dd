"""One page's plain text, links, categories, language links and files."""

import re
from dataclasses import dataclass, field
from itertools import accumulate, islice

from lexica_builder.inputs.editions import Edition
from lexica_builder.wikitext import styling, templates
from lexica_builder.wikitext.marks import ANCHOR_END, ANCHOR_START, DROPPED, NESTED_LINK, PASSAGE, PIPE
from lexica_builder.wikitext.tags import strip_tags
from lexica_builder.wikitext.titles import MEDIA_FILE, Kind, Target, Titles, capitalised, tidy
from lexica_store.vocabulary import Place

# For an edition that is not in our table: the small letters of alphabets, and the scripts that have no capitals.
ANY_TRAIL = (
    "".join(c for c in map(chr, range(0x61, 0x590)) if c.islower()) + "א-תء-يپ-ە\u0900-\u0963\u0980-\u0dffა-ჰẠ-ỹ"
)
MOST_URLS = 50
NESTED_TABLES = 4
_LINK = r"\[\[(?<!\[\[\[)([^\[\]|\n]++)(?:\|((?:[^\[\]]++|\[[^\[\]]*+\]|\[(?!\[)|\](?!\]))*+))?\]\]"
# A prefixed link with a pipe may be a file with a caption.
_CAPTIONED = re.compile(rf"\[\[(?=([^\[\]|:\n]{{1,40}}+:[^\[\]|]*+)\|){NESTED_LINK[4:]}")
_IMAGE_OPTIONS = "mini|miniatur|miniatura|miniaturadeimagen|links|rechts|zentriert|hochkant|izquierda|derecha|centro"
_MARKUP = re.compile(r"[\[|!<{\x06]")
_SIZE = re.compile(r"[\dx ]+px|#[0-9a-fA-F]{3,6}")


@dataclass
class Article:
    text: str = ""
    prose: int = 0  # how much of the text is running text; the asides follow
    disambiguation: bool = False
    # One item for each link to an article:
    targets: list[str] = field(default_factory=list)
    anchors: list[str] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    places: list[int] = field(default_factory=list)
    fields: list[str | None] = field(default_factory=list)
    entries: list[bool] = field(default_factory=list)  # first link of a list item
    categories: list[str] = field(default_factory=list)
    language_links: list[Target] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    urls: list[str] = field(default_factory=list)
    infobox: list[str] = field(default_factory=list)


class Scanner:
    """Remembers the targets that it has seen, so use one for a chunk of pages, not for a whole wiki."""

    def __init__(self, edition: Edition) -> None:
        site = edition.site
        self.titles = Titles(edition)
        self._targets: dict[str, Target] = {}
        self._disambiguation_words = site.disambiguation_words
        self._link = re.compile(f"{_LINK}({_run_of(ANY_TRAIL if site.trail is None else site.trail)})")
        self._prefix = re.compile(f"[{site.prefix}]+$") if site.prefix else None
        words = "|".join(map(re.escape, sorted(site.redirect_words, key=len, reverse=True)))
        self._redirect = re.compile(rf"\s*+(?:{words})\s*+:?\s*+\[\[([^\[\]|\n]++)", re.I)
        options = "|".join(re.escape(option).replace(r"\$1", "[\\dx.]*") for option in site.image_options)
        self._option = re.compile(rf"(?:{options}|{_IMAGE_OPTIONS}|[\dx ]+\w{{0,5}}|\w+ ?=.*|)", re.I | re.S)

    def redirect(self, wikitext: str) -> Target | None:
        written = self._redirect.match(wikitext)
        return self.titles.target(written[1]) if written else None

    def scan(self, wikitext: str) -> Article:
        article, found = Article(), templates.Found()
        article.urls = list(dict.fromkeys(url[0] for url in islice(styling.URL.finditer(wikitext), MOST_URLS)))
        notes: list[str] = []
        text = "\n" + strip_tags(wikitext, notes)
        heading = styling.HEADING.search(text)
        text = templates.expand(text, found, heading.start() if heading else len(text))
        notes = [templates.expand(note, found) for note in notes]
        article.disambiguation = found.disambiguation or any(word in text for word in self._disambiguation_words)

        asides: list[str] = []
        text = self._without_asides(text, asides, article)
        lead_end = heading.start() if (heading := styling.HEADING.search(text)) else len(text)
        passages = [self._linked(text[:lead_end], article, Place.LEAD), self._linked(text[lead_end:], article)]
        fields = [(name, value) for name, value in found.fields if self._is_text(value, article)]
        passages += [self._aside(value, article, Place.INFOBOX, name) for name, value in fields]
        passages.append(self._aside("\n\n".join((*asides, *found.asides, *notes)), article))

        shown = [passage.strip() for passage in styling.plain(f"\n{PASSAGE}\n".join(passages)).split(PASSAGE)]
        values = (value.replace(ANCHOR_START, "").replace(ANCHOR_END, "") for value in shown[2:-1])
        article.infobox = [f"{name}={value}" for (name, _), value in zip(fields, values, strict=True) if value]
        prose = "\n\n".join(filter(None, shown[:2]))
        pieces = "\n\n".join(filter(None, (prose, *shown[2:]))).replace(ANCHOR_END, ANCHOR_START).split(ANCHOR_START)
        article.text, article.prose = "".join(pieces), len(prose) - 2 * prose.count(ANCHOR_START)
        article.anchors, article.starts = pieces[1::2], list(accumulate(map(len, pieces)))[:-1:2]
        return article

    def _is_text(self, value: str, article: Article) -> bool:
        if len(value) < 250 and "[" not in value and MEDIA_FILE.search(value):
            article.files.append(capitalised(tidy(value.split(":", 1)[-1]), ""))
            return False
        return value != DROPPED and not _SIZE.fullmatch(value)

    def _aside(self, text: str, article: Article, place: Place = Place.BODY, name: str | None = None) -> str:
        if not _MARKUP.search(text):
            return text
        inner: list[str] = []
        text = self._without_asides("\n" + text, inner, article)
        return self._linked("\n\n".join((text, *inner)), article, place, name)

    def _without_asides(self, text: str, asides: list[str], article: Article) -> str:
        """Move captions and tables out of the running text."""

        def caption(link: re.Match[str]) -> str:
            if (target := self.titles.target(link[1])).kind != Kind.FILE:
                return link[0]
            parameters = (parameter.strip() for parameter in reversed(templates.ARGUMENT.findall(link[0][:-2])))
            asides.append(next((text for text in parameters if not self._option.fullmatch(text)), ""))
            article.files.append(target.title)
            return DROPPED

        def cells(table: re.Match[str]) -> str:
            asides.append(styling.table_cells(table[0]))
            return "\n"

        if "-{" in text:
            text = styling.choose_variants(text)
        text = text.replace(PIPE, "|")
        if "|" in text or "\n!" in text:
            text = styling.TABLE.sub(cells, _CAPTIONED.sub(caption, text))
        for _ in range(NESTED_TABLES):
            text, count = styling.HTML_TABLE.subn(cells, text)
            if not count:
                break
        return text

    def _linked(self, text: str, article: Article, place: Place = Place.BODY, name: str | None = None) -> str:
        """Note each link, and put marks around its anchor."""
        if "[[" not in text:
            return text
        parts, before = self._link.split(text), len(article.targets)
        known, targets, entries = self._targets, article.targets, article.entries
        for at in range(1, len(parts), 4):
            written, label, trail = parts[at : at + 3]
            if not (target := known.get(written)):
                target = known[written] = self.titles.target(written)
            shown = label or written.lstrip(" :")
            if target.kind == Kind.ARTICLE and label != "":
                line = (leading := parts[at - 1]).rfind("\n")
                entries.append(line >= 0 and leading[line + 1 : line + 2] in ("*", "#"))
                targets.append(target.title)
                if self._prefix and (prefix := self._prefix.search(leading, max(0, len(leading) - 30))):
                    parts[at - 1], shown = leading[: prefix.start()], prefix[0] + shown
                parts[at : at + 3] = ANCHOR_START, shown.replace("\n", " "), trail + ANCHOR_END
                continue
            if target.kind == Kind.LANGUAGE:
                article.language_links.append(target)
            elif target.kind == Kind.CATEGORY:
                article.categories.append(target.title)
            elif target.kind == Kind.FILE:
                article.files.append(target.title)
            parts[at], parts[at + 1] = "", shown if target.kind in (Kind.TEXT, Kind.ARTICLE) else ""
        article.places += [int(place)] * (len(targets) - before)
        article.fields += [name] * (len(targets) - before)
        return "".join(parts)


def _run_of(letters: str) -> str:
    """Catalan's trail takes an apostrophe, but not the two that end italics."""
    if "'" in letters:
        return f"""(?:[{letters.replace("'", "")}]|'(?!'))*+"""
    return f"[{letters}]*+" if letters else ""
