import random

import mwparserfromhell
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.wikis import SAMPLE, WIKITEXT_PIECES, scanned
from xlexica.lexica_builder.inputs import xml_dump
from xlexica.lexica_builder.inputs.editions import Edition, Site, known_site
from xlexica.lexica_builder.wikitext.abstracts import abstract, abstracts
from xlexica.lexica_builder.wikitext.scanner import Scanner
from xlexica.lexica_builder.wikitext.titles import Kind, TitleRules
from xlexica.lexica_store.rdf.vocabulary import Place

TITLE_PIECES = [
    *("de:", "TR:", "en:", "w:", "Category:", "file :", "Talk:", "wikt:", "Other:", ".jpg", "%41", "&amp;", "e\u0301"),
    *"aiBßა中 _:#./\xa0\u2003\u200e\u2126",
    "long" * 62,
]


def scanner(lang="en"):
    return Scanner(Edition(lang, True, known_site(lang, True)))


def links(wikitext, lang="en"):
    (article,) = scanned(scanner(lang), wikitext)
    return list(zip(article.targets, article.anchors, strict=True))


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        ("[[river]]s", [("River", "rivers")]),
        ("[[Oslo]]'s [[Oslo]]&#115;", [("Oslo", "Oslo"), ("Oslo", "Oslo")]),
        ("[[Oslo|a|b]]", [("Oslo", "a|b")]),
        ("[[Oslo|the ''old'' town]]", [("Oslo", "the old town")]),
        ("[[Oslo#History]]", [("Oslo", "Oslo#History")]),
        ("[[Oslo|Os<!-- x -->lo]] <!-- [[Bern]]", [("Oslo", "Oslo")]),
        ("[[5%25 rule|a]] [[5% rule|b]]", [("5% rule", "a"), ("5% rule", "b")]),
        ("[[ new_york\u200e  city |NY]] [[AT&amp;T]]", [("New york city", "NY"), ("AT&T", "AT&T")]),
        ("[[Oslo|]] [[[Oslo]]] [[Os\nlo]] [[Os<nowiki/>lo]] [[#Top]] [[a/../b]] [[{{x}} y]]", []),
        ("[[Category:X]] [[de:X]] [[:Category:X]] [[:de:X]] [[wikt:x]] [[Talk:X]] [[mos:X]]", []),
        ("[[Alien: Covenant]] [[en:Oslo|a]] [[:w:Oslo|b]]", [("Alien: Covenant",) * 2, ("Oslo", "a"), ("Oslo", "b")]),
        ("[[File:a.png|thumb|near [[Oslo]]|200px]]", [("Oslo", "Oslo")]),
        ("<nowiki>[[A]]</nowiki><pre>[[B]]</pre><math>[[C]]</math><source lang=c>[[D]]</source>", []),
        ('x<ref name="a"/> [[A]]<ref>[[B]]</ref><poem>[[C]]</poem>', [("A", "A"), ("C", "C"), ("B", "B")]),
        ("<gallery>\nFile:a.jpg|In [[Oslo]]\nb.jpg\n</gallery>", [("Oslo", "Oslo")]),
        ("[[bus]]<nowiki/>es [[bus]]{{x}}es", [("Bus", "bus"), ("Bus", "bus")]),
        ("{{Infobox person|birthplace=[[Turin]]}}", [("Turin", "Turin")]),
        ("{{quote|see {{nested|[[Oslo|the city]]}}}}", [("Oslo", "the city")]),
        ("{|\n! style='a' | [[A|b]] !! c\n|-\n| [[D]] || e\n|}", [("A", "b"), ("D", "D")]),
        ("{{ill|Port Zelma|de|Hafen Zelma|lt=the port}}", [("Port Zelma", "the port")]),
        ("{{nihongo|[[Tokyo]]|[[Kanji|東京]]}}", [("Tokyo", "Tokyo"), ("Kanji", "東京")]),
        ("[[ß]] [[ა]]", [("ß", "ß"), ("ა", "ა")]),
    ],
)
def test_english_links(wikitext, expected):
    assert links(wikitext) == expected


@pytest.mark.parametrize(
    ("lang", "wikitext", "expected"),
    [
        ("zh", "[[上海]]是城市", [("上海", "上海")]),
        ("zh", "[[上海|-{zh-cn:沪;zh-tw:滬}-]]-{T|x}-", [("上海", "沪")]),
        ("zh", "{{tsl|en|Port|港口|港}}{{link-en|河|River}}", [("港口", "港"), ("河", "河")]),
        ("de", "[[Hund]]e [[Fu]]ß [[Bild:a.jpg|mini|x]]", [("Hund", "Hunde"), ("Fu", "Fuß")]),
        ("ca", "[[Roma]]'s ''[[Pisa]]''", [("Roma", "Roma's"), ("Pisa", "Pisa")]),
        ("tr", "[[istanbul]]", [("İstanbul", "istanbul")]),
        ("ar", "و[[مصر]]", [("مصر", "ومصر")]),
        ("mn", "[[гол]]ын [[Зураг:a.jpg|thumb|x]]", [("Гол", "голын")]),
    ],
)
def test_links_of_other_editions(lang, wikitext, expected):
    assert links(wikitext, lang) == expected


PAGE = """{{Short description|A town}}
{{Infobox town
| name = Zelma
| image = zelma_port.jpg
| country = {{plainlist|* [[Norway]]}}
| founded = {{start date|1901|2|3}}
}}
'''Zelma''' ({{sfn}}) is a ''town'' on the [[River Aire|Aire]],<ref>{{cite web|url=https://a.example/b}}</ref> \
{{convert|5|km}} from&nbsp;the sea. [https://a.example Its site]<br/>says so.__NOTOC__
== History ==
[[File:Old.png|thumb|left|The [[harbour]] in 1900]]
* [[Fish]] and [[salt]]
{| class="wikitable"
|-
| align="left" | 1901 || <span style="color:red">12</span>
|}
[[Category:Towns|Zelma]]
[[de:Zelma (Ort)]]
[[nb:Zelma#Sted]]
"""


def test_a_whole_page():
    _, article, _ = scanned(scanner(), "[[Other]] {{x|", PAGE, "")
    lead = "Zelma () is a town on the Aire, 5 km from the sea. Its site says so."
    assert article.text[: article.prose] == f"{lead}\n\nHistory\n\nFish and salt"
    assert article.text[article.prose :].split("\n\n")[1:] == [
        *("Zelma", "Norway", "1901 2 3", "The harbour in 1900", "1901", "12")
    ]
    assert list(zip(article.targets, article.places, article.fields, article.entries, strict=True)) == [
        ("River Aire", Place.LEAD, None, False),
        ("Fish", Place.BODY, None, True),
        ("Salt", Place.BODY, None, False),
        ("Norway", Place.INFOBOX, "country", True),
        ("Harbour", Place.BODY, None, False),
    ]
    assert article.infobox == ["name=Zelma", "country=Norway", "founded=1901 2 3"]
    assert (article.categories, article.files) == (["Towns"], ["Old.png", "Zelma port.jpg"])
    assert (article.link_langs, article.link_titles) == (["de", "no"], ["Zelma (Ort)", ""])
    assert article.urls == ["https://a.example/b", "https://a.example"]
    assert abstract(article.text[: article.prose]) == lead.replace(" ()", "")


@pytest.mark.parametrize("broken", ["{{", "{{a|", "[[", "[[File:a.png|", "<ref>", "<nowiki>", "{|", "]]", "}}", "-{"])
def test_unclosed_markup_does_not_swallow_the_page(broken):
    (article,) = scanned(scanner(), f"Start {broken * 50}\n\nThen [[Oslo]] and {{{{x}}}} the end.")
    assert article.targets == ["Oslo"]
    assert article.text.endswith("Then Oslo and the end.")


@pytest.mark.parametrize(
    ("wikitext", "text"),
    [
        ("a ''b'' '''c''' ''''d''' ''x''<sub>''n''</sub>", "a b c 'd xn"),
        ("a\n== b ==\nc\n----\n: d\n====\n= e", "a\n\nb\n\nc\n\nd\n====\n= e"),
        ("a<BR/>b<div class=x>c</div>1 < 2 <unknown> <0b>", "a b\n\nc\n\n1 < 2 <unknown> <0b>"),
        ("[//a.example b] [mailto:x@a.example c] [d] [e:f] http://a.example\xa0g see:h", "b c [d] [e:f] g see:h"),
        ("__NOTOC__ __БЕЗ_ОГЛАВЛЕНИЯ__ __init__ ____", "__init__ ____"),
        ("\u3000a&nbsp; \u200eb&shy;c &#91;&#91;d]] &nosuch; &amp;amp; 𐐷", "a bc [[d &nosuch; &amp; 𐐷"),
    ],
)
def test_plain_text(wikitext, text):
    assert scanned(scanner(), wikitext)[0].text == text


@pytest.mark.parametrize("lang", ["en", "tr", "jbo"])
@given(st.lists(st.lists(st.sampled_from(TITLE_PIECES), min_size=1, max_size=4).map("".join), max_size=40))
def test_titles_are_the_same_in_bulk(lang, written):
    site = known_site(lang, True).updated(Site(first_letter=lang != "jbo"))
    titles = TitleRules(Edition(lang, True, site))
    columns = (pa.array(column).to_pylist() for column in titles.targets(pa.array(written, pa.string())))
    assert list(zip(*columns, strict=True)) == [titles.target(text) for text in written]


def test_deep_nesting_keeps_its_links():
    assert links("{{a|" * 5000 + "[[Oslo]]" + "}}" * 5000) == [("Oslo", "Oslo")]


@pytest.mark.parametrize(("lang", "text"), [("en", " #redirect:[[oslo#A|x]]"), ("de", "#WEITERLEITUNG [[Oslo#A]]")])
def test_redirects(lang, text):
    assert scanner(lang).titles.target(scanner(lang).redirect(text)) == (Kind.ARTICLE, "Oslo", "", True)


@given(st.integers(0, 10**9))
def test_anchors_slice_the_text_whatever_the_markup(seed):
    pick, reader = random.Random(seed), scanner()
    pages = ["".join(pick.choices(WIKITEXT_PIECES, k=pick.randrange(60))) for _ in range(30)]
    articles = scanned(reader, *pages)
    assert scanned(reader, pages[-1]) == articles[-1:]
    for article in articles:
        assert not any(character < "\t" for character in article.text)
        assert len(article.targets) == len(article.places) == len(article.anchors)
        for start, anchor in zip(article.starts, article.anchors, strict=True):
            assert article.text[start : start + len(anchor)] == anchor


@pytest.mark.parametrize("lang", ["en", "de", "es", "zh"])
def test_links_agree_with_mwparserfromhell(lang):
    (path,), reader = SAMPLE.glob(f"{lang}wiki-*.xml"), scanner(lang)
    for page in xml_dump.pages(path, b"".join(xml_dump.chunks(path))):
        targets = (
            reader.titles.target(str(link.title)) for link in mwparserfromhell.parse(page.text).filter_wikilinks()
        )
        assert sorted(scanned(reader, page.text)[0].targets) == sorted(
            t.title for t in targets if t.kind == Kind.ARTICLE
        )


@pytest.mark.parametrize(
    ("lang", "wikitext", "expected"),
    [
        ("zh", "苏州市是江苏省下辖的地级市。\n== 交通 ==\n" + "铁路" * 30, "苏州市是江苏省下辖的地级市。"),
        (
            "en",
            "Stub is a village.\n== Notes ==\nThe long register of villages lists it too.",
            "Stub is a village.",
        ),
        (
            "en",
            "== Life ==\nShe was born in a small village beside the sea.",
            "She was born in a small village beside the sea.",
        ),
        ("en", "{{x}}\n:''For the film of this name, see [[Zelma (film)]].''\n:''Or not.''\nA town.", "A town."),
        ("en", "{{convert|5|to|10|m}}, {{convert|5|km|0}}, {{formatnum:1200|R}}", "5 to 10 m, 5 km, 1200"),
        ("en", "10<sup>80</sup> or 10<sup>&minus;3</sup> km<sup>2</sup> 1<sup>st</sup>", "10^80 or 10^−3 km2 1st"),
        ("fr", "{{japonais|Akira|アキラ}}, né le {{date de naissance|3|mai|1950|âge=oui}}", "Akira, né le 3 mai 1950"),
    ],
)
def test_abstracts(lang, wikitext, expected):
    assert abstracts(scanner(lang).scan([wikitext]).pages).to_pylist() == [expected]


def test_a_hatnotes_link_still_counts():
    assert links(":''See [[Oslo]].''\nNear [[Bern]].") == [("Bern", "Bern"), ("Oslo", "Oslo")]


def test_templates_in_notes_are_read():
    (article,) = scanned(scanner(), "A<ref>{{cite book|author=[[Ann Rook]]|year=1901}}</ref>")
    assert (article.targets, article.text) == (["Ann Rook"], "A\n\nAnn Rook")


def test_sizes_and_colours_are_no_infobox_values():
    assert scanned(scanner(), "{{Infobox|width=200px|colour=#ffcc00|name=Zelma}}")[0].infobox == ["name=Zelma"]


def test_the_magic_word_marks_a_disambiguation_page():
    assert [page.disambiguation for page in scanned(scanner(), "A __DISAMBIG__", "B __NOTOC__")] == [True, False]


@pytest.mark.parametrize(
    ("lang", "wikitext", "text", "targets"),
    [
        (
            "en",
            "by {{flag|Norway}} and {{flagcountry|PER}} before {{sortname|Ann|Rook}} aboard {{HMS|Wren}}",
            "by Norway and PER before Ann Rook aboard HMS Wren",
            ["Norway", "Ann Rook", "HMS Wren"],
        ),
        ("en", "{{USS|Wren|DD-5|2}}, {{ship|MV|Lark||6}}", "Wren, MV Lark", ["USS Wren (DD-5)", "MV Lark"]),
        ("en", "({{lang|nap|Canzone}}; {{native name|it|Canto}}; {{nihongo2|歌}})", "(Canzone; Canto; 歌)", []),
        ("en", "sells {{vanchor|[[furniture]]|F}}, kitchens", "sells furniture, kitchens", ["Furniture"]),
        ("en", "{{IPAc-en|icon|ˈ|z|ɛ|l}} {{IPA|fr|zɛl}} {{IPA-de|tsɛl|a.ogg}}", "/ˈzɛl/ zɛl tsɛl", []),
        ("en", "{{birth date|1987|03|25|df=y}}, {{km to mi|77}}", "25 March 1987, 77 km", []),
        ("en", "at {{coord|3|N|4|W|type:city}}{{coord|3|4|display=title}}", "at 3 N 4 W", []),
        ("en", r"a field <math>K</math><math>\pi</math>", "a field K", []),
        ("en", "{{sortname|[[Ann]]|Rook}}", "Ann", ["Ann"]),
        ("fr", "au {{s-|XX}}, {{-s|IV|e}}, {{Ier}}", "au XXe siècle, IVe siècle av. J.-C., Ier", []),
        ("fr", "le {{XIXe siècle}} dit {{citation|[[oui]]}}", "le XIXe siècle dit « oui »", ["Oui"]),
        ("de", "{{s-|XX}}{{citation|title=Ja}}{{XIXe siècle}}", "", []),
        ("ru", "{{ДР|9|3|1915}}, {{МР|Тверь}}, {{s|5 км}}", "9 марта 1915, Тверь, 5 км", ["Тверь"]),
        ("ru", "{{не переведено 3|Обайш|Обайша|en|Obaysch}}", "Обайша", ["Обайш"]),
        # Templates that we do not know
        ("kw", "an {{hanow|kw|Truru}} ha '''{{berr|KS|Kernewek}}''' yw", "an Truru ha KS yw", []),
        ("kw", "yw.{{notenn|Rook}} yw {{sfn|Rook|1901}} {{son|a.ogg}}\n{{penn|Rook}}", "yw. yw", []),
    ],
)
def test_templates_in_sentences(lang, wikitext, text, targets):
    (article,) = scanned(scanner(lang), wikitext)
    assert (article.text, article.targets) == (text, targets)


def test_an_abstract_closes_the_gaps_that_remain():
    wikitext = "Zelma ({{x}}; Selma, {{x}}; {{x}}) is a town {{citation needed}}, at .5 m {{sfn|Rook}}."
    assert abstracts(scanner().scan([wikitext]).pages).to_pylist() == ["Zelma (Selma) is a town, at .5 m."]


def test_language_links_keep_the_case_of_editions_that_mind_it():
    (article,) = scanned(scanner(), "[[jbo:djacu]] [[tok:telo]] [[isv:voda]] [[de:wasser]]")
    assert article.link_langs == ["jbo", "tok", "isv", "de"]
    assert article.link_titles == ["djacu", "telo", "Voda", "Wasser"]
