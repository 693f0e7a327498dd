// The HTML view of /dumps/.
import { get, root } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { size } from "../lib/numbers.js";
import { empty } from "../widgets/notices.js";
import { table } from "../widgets/table.js";
import { frame } from "./data/frame.js";

export default async function downloads(main) {
  const { files } = await get("dumps/");
  const columns = [
    {
      title: "File",
      value: ({ name }) => name,
      cell: ({ name }) => h("a", { href: `${root}dumps/${encodeURIComponent(name)}`, download: true }, name),
    },
    { title: "Size", numeric: true, value: ({ bytes }) => bytes, cell: ({ bytes }) => size(bytes) },
    { title: "SHA-256", cell: ({ sha256 }) => h("code.note", sha256) },
  ];
  main.append(
    frame("dumps/", "Download the lexica", "Compressed RDF files, ready to load into any triple store."),
    h(
      "div.panel",
      files.length
        ? table("Files", columns, files, { sortedBy: 0, page: 500 })
        : empty("This build has no dumps", "Build it again without ", h("code", "--no-rdf"), " to get them."),
    ),
  );
}
