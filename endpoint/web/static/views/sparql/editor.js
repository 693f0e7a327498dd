// Yasqe, completing from this build's prefixes. Its class and property completers ask another host, so they are off.
import { root } from "../../lib/api.js";

export function editor(parent, { prefixes, value, run }) {
  const { Yasqe } = Yasgui;
  const declarations = Object.entries(prefixes).map(([name, iri]) => `${name}: <${iri}>`);
  Yasqe.forkAutocompleter("prefixes", { name: "known", persistenceId: null, get: () => declarations });
  Yasqe.defaults.autocompleters = ["variables", "known"];
  const runs = () => void run();
  return new Yasqe(parent, {
    value,
    persistenceId: `xlexica${root}query`,
    screenReaderLabel: "SPARQL query",
    showQueryButton: false,
    // It grows with the query, so that nothing has to be scrolled inside it.
    editorHeight: "auto",
    resizeable: false,
    createShareableLink: null,
    // Tab moves on, so that the keyboard is never trapped here.
    extraKeys: { Tab: false, "Shift-Tab": false, "Ctrl-Enter": runs, "Cmd-Enter": runs },
  });
}
