import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from xlexica.annotator.pages.main_text import main_text
from xlexica.annotator.pages.page import WebPage
from xlexica.annotator.pages.sanitising import sanitised
from xlexica.annotator.request import Annotation
from xlexica.runtime.errors import TooLarge

STORY = "The council of Vienna met on Monday and agreed on the new bridge over the Danube."


def linked(source, name="New York", url=None):
    """The page with every occurrence of `name` linked, as a browser would read it."""
    page = WebPage(source)
    matches = re.finditer(name.replace(" ", r"\s+"), page.text)
    page.insert(Annotation(*match.span(), match[0], name, "en", "http://kb.test/1", 0.5, 0.25, []) for match in matches)
    return LexborHTMLParser(sanitised(page.tree, url))


def links(tree):
    return [link.text() for link in tree.css("a.xlexica")]


def test_links_go_in_place_and_the_layout_stays():
    tree = linked(
        '<!doctype html><html lang="en"><title>New York</title><style>p > b { color: red }</style>'
        '<body class="wide"><table><tr><td colspan="2" style="width: 9em">In New\n York &amp; <i>beyond</i></table>'
    )
    assert tree.html.lower().startswith("<!doctype html>")
    assert tree.css_first('html[lang=en] body.wide td[colspan="2"][style] > a').text() == "New\n York"
    assert tree.css_first("td").text() == "In New\n York & beyond"
    assert tree.css_first("style").text() == "p > b { color: red }"
    assert tree.css_first("title").text() == "New York"


@pytest.mark.parametrize(
    "source",
    [
        '<a href="/ny">New York</a>',
        '<a href="/ny">New</a> York',
        '<img alt="New York"><!-- New York -->',
        "<p>x<script>New York</script><style>/* New York */</style>",
        "<textarea>New York</textarea><select><option>New York</select><code>New York</code>",
        '<p hidden>New York<p style="display: none">New York',
    ],
)
def test_only_visible_text_outside_links_is_annotated(source):
    assert links(linked(source)) == []


def test_a_mention_across_tags_is_linked_in_each():
    assert links(linked("<p>In <b>New</b> <i>York</i>er New York")) == ["New", "York", "New York"]


@pytest.mark.parametrize(
    "source",
    [
        "<script>alert(1)</script><p onclick=alert(1)>x",
        "<body onload=alert(1)><img src=x onerror=alert(1)>",
        '<a href=" JaVa\tScript:alert(1)">x</a><a href="da\nta:text/html,alert(1)">x</a>',
        '<base href="javascript:alert(1)//"><a href="x">x</a>',
        '<iframe srcdoc="alert(1)"></iframe><object data="alert(1)"></object><embed src="alert(1)">',
        '<meta http-equiv="refresh" content="0;url=alert(1)"><link rel="prefetch" href="alert(1)">',
        '<form action="alert(1)"><button formaction="alert(1)">x</button></form>',
        "<svg><style><img src=x onerror=alert(1)></style></svg>",
        "<math><mtext><table><mglyph><style><img src=x onerror=alert(1)>",
        "<noscript><script>alert(1)</script></noscript>",
    ],
)
def test_nothing_active_is_left(source):
    tree = linked(source)
    assert "alert" not in tree.html
    assert "default-src 'none'" in tree.css_first("meta[http-equiv]").attributes["content"]


PARTS = "<p> </p> <b> </b> <table> <td> <select> <style> </style> <noscript> </noscript> <svg> <textarea> <title> <!--"
PARTS = [*PARTS.split(), "-->", '<a title="', '">', "<script>", "<img src=x onerror=y>", "&lt;script&gt;", "New York"]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PARTS), max_size=12))
def test_no_tag_soup_gives_a_script_or_a_link_in_a_link(parts):
    assert not linked("".join(parts)).css("script, [onerror], a a.xlexica")


def test_relative_addresses_become_absolute():
    tree = linked(
        '<link rel="stylesheet" href="a.css"><style>p { background: url("b.png") }</style>'
        '<a href="#top">x</a><img src="/c.png" srcset="d.png 1x, e.png 2x">',
        url="http://site.test/news/today",
    )
    assert re.findall(r"http://site\.test([\w/.]+)", tree.html) == [
        "/news/a.css", "/news/b.png", "/c.png", "/news/d.png", "/news/e.png",
    ]  # fmt: skip
    assert tree.css_first("a").attributes["href"] == "#top"


@pytest.mark.parametrize(
    "source",
    [
        f"<nav>Paris</nav><h1>News</h1><p>{STORY}</p><footer>Madrid</footer>",
        f"<header>Daily Paris</header><article><header><h1>News</h1></header>{STORY}</article><p>Madrid",
        f"<div>Paris</div><h1>News</h1><main>{STORY}<aside>Madrid</aside></main>",
        f'<div class="with-sidebar"><h2>News</h2>{STORY}<div id="cookie-bar">Paris</div></div>',
        f'<ul><li><a href="/">Paris</a><li><a href="/">Madrid</a></ul><h1>News</h1><div>\n  {STORY}\n</div>',
    ],
)
def test_the_main_text_leaves_out_the_frame(source):
    assert main_text(WebPage(source)) == f"News\n\n{STORY}"


def test_an_unmarked_article_keeps_its_short_lines_and_loses_those_around_it():
    long = f"{STORY} {STORY} {STORY}"
    body = f"<div><p>{long}<h2>Costs</h2><p>It is dear.<p>{long}<p>{long}</div>"
    source = f"<div>Edition: Paris</div><h1>News</h1><p>{long}</p>{body}<div><h2>Most read</h2><p>Madrid wins</div>"
    assert main_text(WebPage(source)).split("\n\n") == ["News", long, long, "Costs", "It is dear.", long, long]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("<p>Wien ist <b>sch</b>ön.<br>Bern<sup>1</sup>", "Wien ist schön.\nBern 1"),
        ("<ruby>北京<rt>Běijīng</rt></ruby>是首都", "北京是首都"),
        ("<nav>Only a menu</nav>", "Only a menu"),
        ("<table><tr><td>New<td>York</table>", "New\n\nYork"),
        ("<frameset></frameset>", ""),
        ("", ""),
    ],
)
def test_small_pages_keep_their_words(source, text):
    assert main_text(WebPage(source)) == text


@pytest.mark.parametrize(
    "unit", ["<div>", "<div/>", "<b>", "<div><!-- </div> -->", '<div title="></div>">', "<div><table></div></table>"]
)
def test_deep_nesting_is_refused(unit):
    with pytest.raises(TooLarge, match="512"):
        WebPage(unit * 100_000)


@pytest.mark.parametrize(
    "source",
    [
        "<p " + " ".join(f"a{n}" for n in range(600)) + ">",
        "<script " + " ".join(f"a{n}='x y'" for n in range(600)) + ">",
        "".join(f"<body a{n}></body>" for n in range(600)),
        "<p>" + "".join(f"<b id={n}>" for n in range(250)) + "</p>" + "<p>x</p>" * 5000,
        f'<p><b title="{"x" * 100_000}"></p>' + "<p>x</p>" * 5000,
    ],
    ids=range(5),
)
def test_a_page_that_would_swell_in_the_parser_is_refused(source):
    with pytest.raises(TooLarge, match="limit"):
        WebPage(source)


@pytest.mark.parametrize("unit", ["<p>x", "<li>x<br>", "<tr><td><font>x", "<div><span>x</div>", "<svg><path/></svg>x"])
def test_end_tags_left_out_are_not_nesting(unit):
    assert WebPage("<table>" * unit.startswith("<tr") + unit * 2000).text.count("x") == 2000


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("<p>我去了北\n   京。New\nYork", "我去了北\n京。New York"),
        ("<ruby>\n<rb>中</rb>\n<rt>zhong</rt>\n<rb>国</rb><rtc>China</rtc></ruby>", "中国"),
        ('<html xmlns="http://www.w3.org/1999/xhtml"><head><script src="a.js"/></head><body>Wien</body>', "Wien"),
        (f'<p>{STORY}<section id="social-life"><h2>Social life</h2>Bern', f"{STORY}\n\nSocial life\n\nBern"),
        (f'<p>{STORY}<section id="social-links"><h2>Follow us</h2>Bern', STORY),
        (f'<p>{STORY}<div id="related-posts"><h2>Related posts</h2>Bern', STORY),
    ],
)
def test_pages_as_they_are_written(source, text):
    assert main_text(WebPage(source)) == text


def test_text_in_a_named_anchor_is_linked_and_the_anchor_stays():
    tree = linked('<h1><a name="top">New York</a></h1><p><a name="one">In New York.<p>New York')
    assert len(tree.css("a.xlexica")) == 3
    assert tree.css_first("h1 a").attributes == {"name": "top"}


def test_an_address_in_a_srcset_may_hold_commas():
    image = linked('<img srcset="/w_1,h_1/a.png 1x,b.png 2x, c.png, d.png 3x">', url="http://a.test/").css_first("img")
    assert image.attributes["srcset"].replace("http://a.test/", "~") == "~w_1,h_1/a.png 1x,~b.png 2x, ~c.png, ~d.png 3x"
