"""Stage 6: the link graph of all wikis, merged over entities."""

from xlexica.lexica_builder.columns import save_query
from xlexica.lexica_builder.job import Job, count, view


def run(job: Job, entities: int) -> int:
    """Returns the number of edges."""
    with job.database("graph") as database:
        view(database, "member", job.work("members.parquet"))
        edges = []
        for number, lang in enumerate(job.sources):
            view(database, f"link{number}", *(job.corpus(lang).path("links", n) for n in range(len(job.corpus(lang)))))
            own = f"(FROM member WHERE wiki = '{lang}')"
            edges.append(f"""
                SELECT near.entity AS source, far.entity AS target FROM link{number} AS link
                JOIN {own} AS near USING (article) JOIN {own} AS far ON far.article = link.target
                WHERE link.article <> link.target""")
        database.execute(f"CREATE TABLE edge AS SELECT DISTINCT * FROM ({' UNION ALL '.join(edges)})")
        for name, (row, values) in {"outlinks": ("source", "target"), "inlinks": ("target", "source")}.items():
            query = f"SELECT {row} AS row, {values} AS values FROM edge ORDER BY ALL"
            save_query(database, query, job.index(f"entities.{name}"), entities)
        return count(database, "edge")
