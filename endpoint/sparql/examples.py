"""The example queries, filled with terms of the build so that they find something in any language."""

import re
import tomllib
from importlib.resources import files

import msgspec
import numpy as np
from pyoxigraph import Literal, NamedNode

from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.rdf.iris import language_tag
from xlexica.lexica_store.rdf.vocabulary import PREFIXES


class Example(msgspec.Struct):
    name: str
    title: str
    query: str


def examples(build: Build) -> list[Example]:
    values, made = terms(build), []
    for name, example in tomllib.loads(files(__package__).joinpath("examples.toml").read_text("utf-8")).items():
        template = example["query"]
        used = re.findall(r"(\w+):", template)
        head = "".join(f"PREFIX {short}: <{iri}>\n" for short, iri in PREFIXES.items() if short in used)
        made.append(Example(name, example["title"], head + re.sub(r"@@(\w+)", lambda at: values[at[1]], template)))
    return made


def terms(build: Build) -> dict[str, str]:
    """From English, or else the largest wiki: its most linked article, and its most ambiguous linked name."""
    index = build.index
    lang = max(build.languages, key=lambda lang: (lang == "en", len(index[lang].articles.title)))
    other = next((each for each in build.languages + build.manifest.output_languages if each != lang), "en")
    articles, forms, redirects = index[lang].articles, index[lang].forms, index[lang].redirects
    popular = int(articles.inlink_count.argmax())
    redirected = int(np.bincount(redirects.article).argmax()) if len(redirects.article) else popular
    ambiguous = int((np.diff(forms.senses) * (forms.link_docs > 0)).argmax())
    return {
        "tag": language_tag(lang),
        "other_tag": language_tag(other),
        "term": str(Literal(forms.label[int(forms.link_docs.argmax())], language=language_tag(lang))),
        "name": str(Literal(forms.label[ambiguous], language=language_tag(lang))),
        "text": str(Literal(forms.label[ambiguous])),
        "key": str(Literal(index[lang].keys.text[forms.key[ambiguous]], language=language_tag(lang))),
        "entity": str(NamedNode(index.entities.iri[articles.entity[popular]])),
        "redirected": str(NamedNode(index.entities.iri[articles.entity[redirected]])),
    }
