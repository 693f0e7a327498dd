"""Stage 7: the link graph of all wikis, merged over entities."""

from functools import partial

from xlexica.lexica_builder.columns import MappedArrays, save_pairs, sorted_pairs
from xlexica.lexica_builder.job import Job
from xlexica.runtime.arrays import Array
from xlexica.runtime.pool import Pool


def run(job: Job, entities: int) -> int:
    """Returns the number of edges."""
    wikis = {lang: MappedArrays(job.index(lang)) for lang in job.sources}
    chunks = [(lang, number) for lang in wikis for number in range(len(job.corpus(lang)))]
    with Pool(job.workers) as pool:
        for name, ends in {"outlinks": ("article", "target"), "inlinks": ("target", "article")}.items():
            runs = pool.map(partial(_edges, job, wikis, ends), chunks, threads=True)
            edges = save_pairs(runs, job.index(f"entities.{name}"), entities, pool)
    return edges


def _edges(job: Job, wikis: dict[str, MappedArrays], ends: tuple[str, str], chunk: tuple[str, int]) -> Array:
    lang, number = chunk
    links, entity_of = job.corpus(lang).read("links", number, list(ends)), wikis[lang]["articles.entity"]
    near, far = (links[end].to_numpy() for end in ends)
    kept = (near >= 0) & (far >= 0) & (near != far)
    return sorted_pairs(entity_of[near[kept]], entity_of[far[kept]])
