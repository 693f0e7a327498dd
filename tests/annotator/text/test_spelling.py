"""Each language's own spelling. The wikis and texts are model-written."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xlexica
from support.wikis import build_wikis
from xlexica.annotator.mentions import Linking, Mention
from xlexica.annotator.text.edits import link_edited
from xlexica.annotator.text.tags import read_tags
from xlexica.annotator.text.typography import tidy


def wiki(sentence, *titles):
    """Each article has the sentence, and links all the others."""
    links = " ".join(f"[[{title}]]." for title in titles)
    return dict.fromkeys(titles, f"{sentence} {links}")


WIKIS = {
    "ar": wiki("وزير ب[[بغداد]] قال وزير", "بغداد", "الأردن", "العراق", "زير"),
    "he": wiki("הוא גר ב[[ירושלים]]", "ירושלים", "תל אביב"),
    "ga": wiki("Tá sé i m[[Baile Átha Cliath]] inniu.", "Baile Átha Cliath", "Béal Feirste", "Corcaigh"),
    "sr": wiki("Град повезује воз.", "Београд", "Нови Сад", "Ђаковица"),
    "tr": wiki("Bir şehir.", "Diyarbakır", "İzmir"),
    "th": wiki("เมือง", "โซล", "ปารีส"),
    "zh": wiki("国家", "中国", "法国"),
    "en": wiki("A place.", "Copenhagen", "Stratford-upon-Avon", "Baden-Württemberg", "Sheffield"),
}


@pytest.fixture(scope="module")
def lexica(tmp_path_factory):
    return xlexica.open(build_wikis(tmp_path_factory.mktemp("spelling"), WIKIS).root)


@pytest.mark.parametrize("method", ["learned", "prior"])
@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("ar", "قال والأردن ثم بالعراق", {"الأردن": "الأردن", "العراق": "العراق"}),
        ("ar", "قال بَغْدَاد ثم الاردن", {"بَغْدَاد": "بغداد", "الاردن": "الأردن"}),
        ("ar", "قال وزير للعراق", {"لعراق": "العراق"}),
        ("he", "הוא גר בְּתֵל אָבִיב", {"תֵל אָבִיב": "תל אביב"}),
        ("ga", "Tá sé i mBéal Feirste inniu.", {"Béal Feirste": "Béal Feirste"}),
        ("sr", "Voz povezuje Beograd i Novi Sad.", {"Beograd": "Београд", "Novi Sad": "Нови Сад"}),
        ("sr", "Grad Djakovica, град Бео́град.", {"Djakovica": "Ђаковица", "Бео́град": "Београд"}),
        ("tr", "Bir DİYARBAKIR.", {"DİYARBAKIR": "Diyarbakır"}),
        ("th", "แผงโซลาร์เซลล์", {}),
        ("th", "เขาไปโซลและปารีส", {"โซล": "โซล", "ปารีส": "ปารีส"}),
        ("zh", "发展中国家和法国人", {"法国": "法国"}),
        ("en", "A Copen\xadhagen place, a Shefﬁeld place.", {"Copen\xadhagen": "Copenhagen", "Shefﬁeld": "Sheffield"}),
        ("en", "A Copen\xad\nhagen place.", {"Copen\xad\nhagen": "Copenhagen"}),
        ("en", "A Copen-\r\n hagen place.", {"Copen-\r\n hagen": "Copenhagen"}),
        (
            "en",
            "A Copen- hagen or \u200eShef\u200bfield.",
            {"Copen- hagen": "Copenhagen", "Shef\u200bfield": "Sheffield"},
        ),
        ("en", "A Stratford-\nupon-Avon place.", {"Stratford-\nupon-Avon": "Stratford-upon-Avon"}),
        ("en", "A Baden-\nWürttemberg place.", {"Baden-\nWürttemberg": "Baden-Württemberg"}),
    ],
)
def test_a_name_is_found_as_its_readers_would_find_it(lexica, lang, text, expected, method):
    annotations = lexica.annotate(text, lang=lang, method=method).annotations
    assert {text[each.start : each.end]: each.title for each in annotations} == expected


def test_a_given_span_is_read_so_too(lexica):
    (annotation,) = lexica.annotate("في وَبَغْدَاد", lang="ar", spans=[(3, 13)]).annotations
    assert (annotation.start, annotation.end, annotation.title) == (3, 13, "بغداد")


PIECES = ["#", "@", "New", "york", "_", " ", "http://", ".", "\xad", "-", "\n", "ﬁ", "ﷲ", "\u200d"]
EDITORS = [tidy, lambda text: read_tags(lambda phrases: [-1] * len(phrases), True, text)]


@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join), st.data())
def test_offsets_count_the_text_as_it_was_sent(text, data):
    def link(read, spans):
        for start, end in spans or ():
            assert 0 <= start < end <= len(read)
        places = [(place, place + 1) for place, letter in enumerate(read) if letter in "fik"]
        return Linking([Mention(start, end, None, 0) for start, end in spans or places])

    found = link_edited(EDITORS, link, text, None).mentions
    assert {text[mention.start : mention.end] for mention in found} <= {"k", "ﬁ"}
    assert len({mention.start for mention in found}) == len(found)
    edges = sorted(data.draw(st.sets(st.integers(0, len(text)), min_size=2)))
    spans = list(pairwise(edges))
    assert [(each.start, each.end) for each in link_edited(EDITORS, link, text, spans).mentions] == spans
