// The HTML view of /dumps/.
import { get, root } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { languageName, loaded } from "../lib/languages.js";
import { size } from "../lib/numbers.js";
import { empty } from "../widgets/notices.js";
import { table } from "../widgets/table.js";
import { frame } from "./data/frame.js";

// By the end of a file's name. Those of one wiki start with its language.
const CONTENTS = {
  forms: "surface forms, and how often each is a link",
  senses: "what each surface form can mean, with link counts and prior probabilities",
  articles: "each entity's title, abstract and categories",
  redirects: "redirects, and the entities they lead to",
  categories: "the names of categories, and their parents",
  entities: "Entities: types, in-link counts and IRIs in other knowledge bases",
  labels: "Entities' titles in the editions that are linked but not loaded",
  "page-links": "The links between entities, from all loaded wikis",
  totals: "The counts and dump dates of the build and its wikis",
  "predicted-links": "Predicted language links, with their confidence and evidence",
};

function contents({ name }) {
  const stem = name.split(".")[0];
  const [, lang, part] = stem.match(/(.+)-(\w+)/) ?? [];
  return loaded.includes(lang) ? `${languageName(lang)}: ${CONTENTS[part]}` : (CONTENTS[stem] ?? "");
}

export default async function downloads(main) {
  const { files } = await get("dumps/");
  const columns = [
    {
      title: "File",
      value: ({ name }) => name,
      cell: ({ name }) => h("a", { href: `${root}dumps/${encodeURIComponent(name)}`, download: true }, name),
    },
    { title: "Holds", cell: (file) => h("span.wrapped", contents(file)) },
    { title: "Triples", numeric: true, value: ({ triples }) => triples },
    { title: "Size", numeric: true, value: ({ bytes }) => bytes, cell: ({ bytes }) => size(bytes) },
    { title: "SHA-256", cell: ({ sha256 }) => h("code.note", sha256) },
  ];
  main.append(
    frame("dumps/", "Download the lexica", [
      "Gzipped N-Triples and N-Quads, ready to load into any triple store. ",
      files.length > 0 && [h("code", "sha256sum --check"), " reads their ", h("a", { href: `${root}dumps/SHA256SUMS` }, "SHA256SUMS"), "."],
    ]),
    h(
      "div.panel",
      files.length
        ? table("Files", columns, files, { sortedBy: 0, page: 500 })
        : empty("This build has no dumps", "Build it again without ", h("code", "--no-rdf"), " to get them."),
    ),
  );
}
