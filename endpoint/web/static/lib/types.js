// The kinds of thing that a build learns by itself, with their names for people.

export const TYPES = {
  Person: "Person",
  Place: "Place",
  Organisation: "Organisation",
  Work: "Work",
  Event: "Event",
  Species: "Species",
  TimePeriod: "Time period",
};

/** The first that fits, since DBpedia also counts a person as a species. */
export const typeOf = ({ types }) => Object.keys(TYPES).find((type) => types.includes(type)) ?? "Other";
