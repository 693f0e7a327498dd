// Yasqe, completing from this build's prefixes. Its class and property completers ask another host, so they are off.

/** The syntax check, for which the server's own prefixes need no declaration. */
function lenient(mode, prefixes) {
  function token(stream, state) {
    const declared = state.prefixes;
    state.prefixes = new Proxy(declared, { get: (_, name) => declared[name] ?? prefixes[name] });
    const style = mode.token(stream, state);
    state.prefixes = declared;
    return style;
  }
  return { ...mode, token };
}

export function editor(parent, { prefixes, value, run }) {
  const { Yasqe } = Yasgui;
  const declarations = Object.entries(prefixes).map(([name, iri]) => `${name}: <${iri}>`);
  Yasqe.forkAutocompleter("prefixes", { name: "known", persistenceId: null, get: () => declarations });
  Yasqe.defaults.autocompleters = ["variables", "known"];
  Yasqe.defineMode("lenient", (config) => lenient(Yasqe.getMode(config, "sparql11"), prefixes));
  const runs = () => void run();
  return new Yasqe(parent, {
    value,
    mode: "lenient",
    persistenceId: null,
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
