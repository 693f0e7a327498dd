// SPARQL: YASGUI's editor (Yasqe) and result viewer (Yasr), pointed at this server only.
import { address, get, latest, root, send } from "../lib/api.js";
import { button, fill, h, heading, panel, reveal } from "../lib/dom.js";
import { info } from "../lib/info.js";
import { memory } from "../lib/memory.js";
import { draftButton } from "../widgets/draft.js";
import { empty, failure, waiting } from "../widgets/notices.js";
import { editor } from "./sparql/editor.js";
import { nothing, viewer } from "./sparql/viewer.js";

const lastQuery = memory("query", "localStorage");

export default async function sparql(main) {
  const endpoint = address("sparql");
  main.append(
    heading("Query with SPARQL", [
      "The endpoint is ",
      h("code", endpoint.href),
      `. It is read-only, and stops a query after ${info.limits.query_timeout_s} seconds.`,
    ]),
  );
  if (!info.has_rdf) {
    return main.append(
      h("div.panel", empty("This build has no RDF", "Build it again without ", h("code", "--no-rdf"), " to query it.")),
    );
  }
  const { examples, prefixes } = await get("examples");
  const [editing, status, results] = [h("div"), h("div.status"), h("div")];
  const outcome = panel("Results", status, results);

  const run = latest(
    async (signal) => {
      results.hidden = true;
      fill(status, h("div.row", waiting("Running the query…"), button("", stop, "Stop")));
      const graph = ["CONSTRUCT", "DESCRIBE"].includes(yasqe.getQueryType());
      const started = performance.now();
      const response = await send(endpoint, {
        method: "POST",
        headers: { Accept: graph ? "application/n-triples" : "application/sparql-results+json" },
        body: new URLSearchParams({ query: yasqe.getValue() }),
        signal,
      });
      const data = await response.text();
      if (!data) return fill(status, nothing());
      fill(status);
      results.hidden = false;
      yasr.setResponse(
        { data, status: response.status, contentType: response.headers.get("Content-Type") },
        Math.ceil(performance.now() - started),
      );
    },
    (error) => fill(status, failure(error)),
  );

  function stop() {
    run.cancel();
    fill(status, empty("The query was stopped"));
  }

  const draft = draftButton("", "Your query", {
    kept: memory("draft-query", "localStorage"),
    examples: examples.map(({ query }) => query),
    read: () => yasqe.getValue(),
    write(query) {
      yasqe.setValue(query);
      reveal(editing);
    },
  });

  async function tryOut({ query }) {
    draft.keep();
    yasqe.setValue(query);
    await run();
    reveal(outcome);
  }

  const list = examples.map((example) => button("", () => tryOut(example), example.title));
  const markExample = () =>
    list.forEach((item, index) => (item.ariaPressed = String(examples[index].query === yasqe.getValue())));

  main.append(
    h(
      "div.workbench",
      h(
        "div.stack",
        h(
          "div.panel",
          editing,
          h(
            "div.row.apart",
            h(
              "small",
              h("kbd", "Ctrl"),
              " ",
              h("kbd", "Enter"),
              " runs the query. A known prefix is declared as you type it. See the ",
              h("a", { href: `${root}ontology` }, "vocabulary"),
              ".",
            ),
            button(".primary", () => run(), "Run query"),
          ),
        ),
        outcome,
      ),
      panel(
        "Examples",
        h(
          "ul.queries",
          [draft, ...list].map((item) => h("li", item)),
        ),
      ),
    ),
  );
  const yasqe = editor(editing, { prefixes, value: lastQuery.recall() ?? examples[0].query, run });
  const yasr = viewer(results, prefixes);
  yasqe.on("change", markExample);
  yasqe.on("change", () => {
    lastQuery.remember(yasqe.getValue());
    // A query that a link brought would replace the edited one at the next reload.
    if (location.hash) history.replaceState(null, "", endpoint);
  });
  markExample();
  results.hidden = true;
  // A query left over from the last visit, or brought by a link, may be a heavy one.
  if (yasqe.getValue() === examples[0].query) await run();
  else fill(status, empty("Nothing has run yet", "Run the query, or choose an example."));
}
