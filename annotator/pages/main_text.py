"""A page's main text: what is left without menus, banners, footers and lists of links."""

import re
from collections.abc import Iterable
from itertools import accumulate

from xlexica.annotator.pages.page import Region, WebPage

FRAME_TAGS = {"nav", "aside", "footer", "dialog", "menu"}
FRAME_ROLES = {"navigation", "banner", "contentinfo", "complementary", "search", "dialog", "alertdialog", "menu"}
FRAME_NAMES = re.compile(
    r"(?<![a-z])(?:nav|navbar|navbox|navigation|menu|sidebar|footer|masthead|breadcrumbs?|cookies?|consent|comments?"
    r"|share|social|related|newsletter|promo|ads?|advert|advertisement|toc)(?![a-z])",
    re.I,
)
WORD = re.compile(r"[^\W\d_]+")
HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
MOST_LINKED = 0.8
# A block of so many bytes of its own is running text. The body is the innermost element with this share of that.
LONG_BYTES, BODY_SHARE = 160, 0.7


def main_text(page: WebPage) -> str:
    """Paragraphs with a blank line between them; all of the visible text if nothing stands out."""
    texts = [_tidied(page.text[block.start : block.end]) for block in page.blocks]
    own = [max(len(text) - block.linked, 0) for text, block in zip(texts, page.blocks, strict=True)]
    mains = _blocks(r for r in page.regions if r.tag == "main" or r.attributes.get("role") == "main")
    articles = _blocks(region for region in page.regions if region.tag == "article")
    sums, content = [0, *accumulate(own)], mains | articles

    def is_frame(region: Region) -> bool:
        if region.tag in FRAME_TAGS or region.attributes.get("role") in FRAME_ROLES:
            return True
        if region.tag == "header":
            return bool(content) and region.blocks.start not in content
        # A name is only a hint: the wrapper of a whole page may be called "with-sidebar".
        classes, name = region.attributes.get("class") or "", region.attributes.get("id") or ""
        if region.tag in HEADINGS or region.tag == "article" or not FRAME_NAMES.search(f"{classes} {name}"):
            return False
        # Generators make a section's id from its heading, such as "social-history".
        slug, heading = WORD.findall(name.lower()), texts[region.blocks.start][: 2 * len(name)]
        if region.tag == "section" and len(slug) > 1 and slug == WORD.findall(heading.lower()):
            return bool(FRAME_NAMES.search(classes))
        return 2 * (sums[region.blocks.stop] - sums[region.blocks.start]) < sums[-1] and title not in region.blocks

    title = next((region.blocks.start for region in page.regions if region.tag == "h1"), -1)
    dropped = _blocks(filter(is_frame, page.regions))
    # A paragraph or heading that is mostly links is still prose; a list item or a bare div is a menu.
    prose = _blocks(region for region in page.regions if region.tag == "p" or region.tag in HEADINGS)
    kept = [
        number
        for number, text in enumerate(texts)
        if text and number not in dropped and (number in prose or page.blocks[number].linked <= MOST_LINKED * len(text))
    ]
    long = {number for number in kept if len(texts[number].encode()) * own[number] >= LONG_BYTES * len(texts[number])}
    body = _body(page, [size * (number in long) for number, size in enumerate(own)])
    for marked in (mains, articles, long.union(body)):
        inside = [number for number in kept if number in marked or number == title]
        if 2 * sum(own[number] for number in inside) > sum(own[number] for number in kept):
            kept = inside
    return "\n\n".join([texts[number] for number in kept] or filter(None, texts))


def _body(page: WebPage, sizes: list[int]) -> range:
    """The blocks of the element that holds the running text, for the many pages that do not mark it."""
    sums = [0, *accumulate(sizes)]
    holders = (
        blocks
        for blocks in (region.blocks for region in page.regions)
        if len(blocks) > 2 and sums[blocks.stop] - sums[blocks.start] > BODY_SHARE * sums[-1]
    )
    return min(holders, key=len, default=range(len(sizes)))


def _blocks(regions: Iterable[Region]) -> set[int]:
    """The blocks of regions that come in the page's order."""
    blocks: set[int] = set()
    for region in regions:
        if region.blocks.start not in blocks:
            blocks.update(region.blocks)
    return blocks


def _tidied(text: str) -> str:
    return "\n".join([" ".join(line.split()) for line in text.split("\n")]).strip()
