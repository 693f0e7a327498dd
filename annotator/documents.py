"""What every annotator does around linking: check the request, get its text, and render the reply."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from msgspec.structs import replace

from xlexica.annotator import formats, replies
from xlexica.annotator.replies import WikiView
from xlexica.annotator.request import MAX_BYTES, MENTIONS, METHODS, Reply, Request
from xlexica.runtime.errors import LexicaError, TooLarge

if TYPE_CHECKING:
    from xlexica.annotator.pages.page import WebPage
    from xlexica.annotator.text.languages import Detector, Run

# Peak memory for each byte of a text that is all names, or of a page that is all tags. Prose takes about half.
LINKING_BYTES, EXPLAINING_BYTES, RENDERING_BYTES, PARSING_BYTES = 150, 450, 300, 250


class DocumentAnnotator(ABC):
    """Safe to share between threads. `allow_hosts` are those that `url` may reach although they are not public."""

    languages: list[str]
    linked_languages: Collection[str] = ()  # that are not loaded, but whose texts can be annotated

    def __init__(self, max_bytes: int = MAX_BYTES, allow_hosts: Collection[str] = ()) -> None:
        self.max_bytes = max_bytes
        self.allow_hosts = " ".join(allow_hosts).replace(",", " ").split()

    @abstractmethod
    def view(self, request: Request, lang: str, runs: Sequence["Run"] = ()) -> WikiView:
        """Raises if the request names a language, knowledge base or method that is not to be had.

        `runs` are the parts of a text in several languages, of which `lang` has the most.
        """

    @abstractmethod
    def samples(self) -> Mapping[str, str]:
        """Some text in each language."""

    def reserve(self, size: int) -> None:  # noqa: B027
        """Hears how many more bytes of memory the next step may take. A server waits for them, or raises."""

    def annotate(self, request: Request) -> Reply:
        request = self._checked(request)
        if request.text is not None:
            return self._reply(request, request.text)
        from xlexica.annotator.pages.main_text import main_text

        text = main_text(self._page(request)[0])
        return replace(self._reply(request, text), text=text)

    def render(self, request: Request, format: str, with_text: bool = False) -> bytes:
        """The reply in one of `formats.MEDIA_TYPES`. As `html`, a web page comes back whole, with links in place."""
        if formats.check(format) == "html" and request.text is None:
            return self._linked_page(self._checked(request))
        reply = self.annotate(request)
        text = request.text or reply.text or ""
        if format.lower() != "json":
            self.reserve(RENDERING_BYTES * len(text.encode()))
        return formats.render(replace(reply, text=text) if with_text else reply, text, format)

    def detect(self, text: str) -> tuple[str, list["Run"]]:
        """The language of most of a text, and the parts in each."""
        runs, lengths = self._detector.runs(text), Counter[str]()
        for start, end, lang in runs:
            lengths[lang] += end - start
        return lengths.most_common(1)[0][0], runs

    @cached_property
    def _detector(self) -> "Detector":
        from xlexica.annotator.text.languages import Detector

        return Detector(self.samples(), self.linked_languages)

    def _reply(self, request: Request, text: str) -> Reply:
        self.reserve((EXPLAINING_BYTES if request.explain else LINKING_BYTES) * len(text.encode()))
        view = self.view(request, request.lang) if request.lang else self.view(request, *self.detect(text))
        return replies.reply(view, request, text)

    def _page(self, request: Request) -> tuple["WebPage", str | None]:
        from xlexica.annotator.pages.page import WebPage

        source, url = request.html or "", None
        if request.url is not None:
            from xlexica.annotator.pages.fetching import fetch

            self.view(request, request.lang or self.languages[0])  # no fetch for a request that must fail
            source, url = fetch(request.url, self.max_bytes, self.allow_hosts)
        self.reserve(PARSING_BYTES * len(source))
        return WebPage(source), url

    def _linked_page(self, request: Request) -> bytes:
        from xlexica.annotator.pages.main_text import main_text
        from xlexica.annotator.pages.sanitising import sanitised

        page, url = self._page(request)
        request = replace(request, lang=request.lang or self.detect(main_text(page))[0], explain=False, weights=False)
        page.insert(self._reply(request, page.text).annotations)
        return sanitised(page.tree, url).encode()

    def _checked(self, request: Request) -> Request:
        """The request with its spans in order."""
        given = [name for name in ("text", "html", "url") if getattr(request, name) is not None]
        if len(given) != 1:
            raise LexicaError(f"a request needs one of text, html and url, but has {' and '.join(given) or 'none'}")
        self._check_size(given[0], getattr(request, given[0]))
        if request.method is not None and request.method not in METHODS:
            raise LexicaError(f"method must be one of {', '.join(METHODS)}, not {request.method!r:.60}")
        if request.mentions not in MENTIONS:
            raise LexicaError(f"mentions must be one of {', '.join(MENTIONS)}, not {request.mentions!r:.60}")
        if request.min_confidence is not None and not 0 <= request.min_confidence <= 1:
            raise LexicaError(f"min_confidence must be from 0 to 1, not {request.min_confidence}")
        if request.spans is None:
            return request
        if request.text is None:
            raise LexicaError(f"spans count the code points of text, so they cannot go with {given[0]}")
        spans, length = sorted(request.spans), len(request.text)
        for start, end in spans:
            if not 0 <= start < end <= length:
                raise LexicaError(f"span [{start}, {end}] is empty or outside the text, which has {length} code points")
        for before, after in pairwise(spans):
            if before[1] > after[0]:
                raise LexicaError(f"spans {list(before)} and {list(after)} overlap; send them in separate requests")
        return replace(request, spans=spans)

    def _check_size(self, name: str, content: str) -> None:
        try:
            too_large = len(content) > self.max_bytes or len(content.encode()) > self.max_bytes
        except UnicodeEncodeError as error:
            raise LexicaError(f"the {name} is not valid Unicode at offset {error.start}") from None
        if too_large:
            raise TooLarge(
                f"the {name} is larger than the limit of {self.max_bytes / 1e6:g} MB (--max-text-mb); send it in parts"
            )
