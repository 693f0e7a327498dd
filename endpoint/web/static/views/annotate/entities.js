// The document's entities at the slider's threshold, weighted as the server would at that threshold.

export const RELEVANCE = ["high", "medium", "low"];

export function weigh(annotations, entities) {
  const mentions = Map.groupBy(annotations, (annotation) => annotation.iri);
  const summed = entities
    .filter(({ iri }) => mentions.has(iri))
    .map((entity) => {
      const annotations = mentions.get(entity.iri);
      return { ...entity, annotations, sum: annotations.reduce((sum, { confidence }) => sum + confidence, 0) };
    })
    .sort((a, b) => b.sum - a.sum);
  return summed.map((entity) => {
    const weight = entity.sum / summed[0].sum;
    return { ...entity, weight, relevance: weight >= 2 / 3 ? "high" : weight >= 1 / 3 ? "medium" : "low" };
  });
}
