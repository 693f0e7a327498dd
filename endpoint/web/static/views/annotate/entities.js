// The document's entities at the slider's threshold, weighted as the server would at that threshold.

export const RELEVANCE = ["high", "medium", "low"];

/** Gives each annotation its `entity`. Two entities may share a title and an IRI in the output language, but not that. */
export function identified(reply) {
  for (const annotation of reply.annotations.filter(({ iri }) => iri))
    annotation.entity = annotation.candidates.find(({ iri }) => iri === annotation.iri).entity;
  return reply;
}

export const withoutEntity = ({ start, end, text, types }) => ({ start, end, text, types });

export function weigh(annotations, entities) {
  const mentions = Map.groupBy(annotations, (annotation) => annotation.entity);
  const summed = entities
    .filter(({ entity }) => mentions.has(entity))
    .map((entity) => {
      const annotations = mentions.get(entity.entity);
      return { ...entity, annotations, sum: annotations.reduce((sum, { confidence }) => sum + confidence, 0) };
    })
    .sort((a, b) => b.sum - a.sum);
  return summed.map((entity) => {
    const weight = entity.sum / summed[0].sum;
    return { ...entity, weight, relevance: weight >= 2 / 3 ? "high" : weight >= 1 / 3 ? "medium" : "low" };
  });
}
