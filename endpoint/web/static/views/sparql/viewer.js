// Yasr with a table of our own: YASGUI's builds cells from HTML strings and adds inline styles, which the policy refuses.
import { iriLink, literal } from "../../widgets/links.js";
import { empty } from "../../widgets/notices.js";
import { table } from "../../widgets/table.js";
import { csv } from "./csv.js";

const NUMBER = /XMLSchema#(integer|decimal|double|float|long|int|nonNegativeInteger)$/;

function term(binding, prefixes) {
  if (!binding) return "";
  return binding.type === "uri" ? iriLink(binding.value, prefixes) : literal(binding.value, binding["xml:lang"]);
}

export const nothing = () => empty("Nothing matches this query");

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
    resultsEl.append(rows.length ? table("Results", columns, rows) : nothing());
  }

  download() {
    return {
      getData: () => csv(this.yasr.results.getVariables(), this.yasr.results.getBindings()),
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
