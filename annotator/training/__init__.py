"""Makes the annotator's models from a build's own text and links."""

from functools import partial

from xlexica.annotator.matching import matcher
from xlexica.annotator.training.concept_space import build_space
from xlexica.annotator.training.fitting import MEMORY, fit_language
from xlexica.annotator.training.matching import fit_matcher
from xlexica.annotator.training.names import build_titles, build_variants
from xlexica.annotator.training.naming import build_naming
from xlexica.annotator.training.spelling import build_spelling
from xlexica.annotator.training.word_counts import build_endings, build_vocabulary
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.arrays import save
from xlexica.runtime.pool import Pool


def train(build: Build, pool: Pool) -> None:
    """Write `build.models`, from the index and the corpus. The result does not depend on the number of workers."""
    for lang in build.languages:
        buckets = build_endings(build, lang)
        build_vocabulary(build, lang, buckets, pool)
        build_variants(build, lang, buckets, pool)
        build_titles(build, lang, buckets, pool)
        build_naming(build, lang, buckets)
        build_spelling(build, lang)
        pool.release()
    for lang in build.languages:
        build_space(build, lang, pool)
    save(build.models / matcher.STEM, matcher.Model(fit_matcher(build, pool), matcher.FEATURE_NAMES))
    abreast = min(pool.memory // MEMORY, len(build.languages))
    fit = partial(fit_language, build, threads=max(pool.workers // abreast, 1))
    for first in range(0, len(build.languages), abreast):
        pool.release()
        pool.run(fit, build.languages[first : first + abreast], "training", threads=True)
