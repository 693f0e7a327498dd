// Yasr with a table of our own: YASGUI's builds cells from HTML strings and adds inline styles, which the policy refuses.
import { address } from "../../lib/api.js";
import { external, h } from "../../lib/dom.js";
import { info } from "../../lib/info.js";
import { shortened } from "../../widgets/links.js";
import { empty } from "../../widgets/notices.js";
import { table } from "../../widgets/table.js";

const NUMBER = /XMLSchema#(integer|decimal|double|float|long|int|nonNegativeInteger)$/;
const DBPEDIA = /^http:\/\/([\w-]+\.)?dbpedia\.org\/resource\/(?!Category:)/;

function term(binding, prefixes) {
  if (!binding) return "";
  const { type, value, "xml:lang": lang } = binding;
  if (type !== "uri") return [h("bdi", { lang }, value), lang && [" ", h("span.tag", lang)]];
  const label = h("bdi", shortened(value, prefixes));
  const ours = DBPEDIA.test(value) || value.startsWith(`${info.base_iri}resource/form/`);
  return ours ? h("a", { href: address("resource", { iri: value }) }, label) : external(value, label);
}

class Table {
  label = "Table";
  priority = 10;

  constructor(yasr) {
    this.yasr = yasr;
  }

  canHandleResults() {
    return this.yasr.results?.getVariables()?.length > 0;
  }

  draw() {
    const { results, resultsEl } = this.yasr;
    const [rows, prefixes] = [results.getBindings(), this.yasr.getPrefixes()];
    const columns = results.getVariables().map((name) => {
      const numeric = rows.every((row) => !row[name] || NUMBER.test(row[name].datatype));
      const value = (row) => (numeric ? Number(row[name]?.value ?? -Infinity) : (row[name]?.value ?? ""));
      return { title: name, numeric, value, cell: (row) => term(row[name], prefixes) };
    });
    resultsEl.append(rows.length ? table("Results", columns, rows) : empty("Nothing matches this query"));
  }

  download() {
    return {
      getData: () => this.yasr.results.asCsv(),
      contentType: "text/csv",
      title: "Download as CSV",
      filename: "results.csv",
    };
  }
}

export function viewer(parent, prefixes) {
  Yasgui.Yasr.registerPlugin("table", Table);
  const yasr = new Yasgui.Yasr(parent, { prefixes, persistenceId: null });
  yasr.on("drawn", (_, plugin) => plugin.cm?.setOption("screenReaderLabel", "The server's response"));
  return yasr;
}
