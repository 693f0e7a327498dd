// The result in each of the API's formats, and the request as a command or a program.
import { address, post } from "../../lib/api.js";
import { button, fill, h } from "../../lib/dom.js";
import { save } from "../../lib/files.js";
import { failure } from "../../widgets/notices.js";

const FORMATS = [
  ["JSON", "json", "json"],
  ["CSV", "csv", "csv"],
  ["XML", "xml", "xml"],
  ["NIF", "nif", "ttl"],
  ["HTML", "html", "html"],
];

// In a quoted here-document the shell expands nothing, and no line of JSON can be the word that ends it.
const curl = (url, json) =>
  `curl '${url.replaceAll("'", "%27")}' -H 'Content-Type: application/json' --data-binary @- <<'END'\n${json}\nEND\n`;

// A request holds only strings, numbers and lists, which JSON and Python write alike.
const python = (url, json) => `import requests

request = ${json}
response = requests.post(${JSON.stringify(url)}, json=request, timeout=60)
response.raise_for_status()
for annotation in response.json()["annotations"]:
    print(annotation["text"], annotation["iri"], annotation["confidence"], sep="\\t")
`;

async function copy(name, code) {
  const listing = h("pre.listing", { tabindex: 0 }, code);
  const status = h("small", { role: "status" });
  const dialog = h(
    "dialog.panel",
    { "aria-label": `The request in ${name}`, onclose: () => dialog.remove() },
    h(
      "div.row.apart",
      h("div", h("h2", `The request in ${name}`), status),
      button("", () => dialog.close(), "Close"),
    ),
    listing,
  );
  document.querySelector("main").append(dialog);
  dialog.showModal();
  try {
    await navigator.clipboard.writeText(code);
    status.textContent = "Copied to the clipboard.";
  } catch {
    // Browsers keep the clipboard from pages that are not served over HTTPS.
    getSelection().selectAllChildren(listing);
    status.textContent = "Selected: copy it with Ctrl+C or ⌘C.";
  }
}

/** A request with the text that its page gave, if it had a page: fetched again, that might be another. */
const withText = (request, text) => (request.url ? { ...request, url: undefined, text } : request);

/** request() gives the request with the slider's present threshold; `text` is what its page gave. */
export function exportBar(request, text) {
  const problem = h("div.problem");

  async function download(format, extension) {
    fill(problem);
    try {
      const response = await post(`annotate?format=${format}`, withText(request(), text));
      // JSON's offsets need the page's text beside them. XML, NIF and HTML always hold it.
      const json = text && format === "json" && JSON.stringify({ ...(await response.json()), text });
      save(`annotations.${extension}`, json ? new Blob([json], { type: "application/json" }) : await response.blob());
    } catch (error) {
      fill(problem, failure(error));
    }
  }

  const group = (label, buttons) => h("div.chips", { role: "group", "aria-label": label }, h("small", label), buttons);
  const view = () => window.open(address("annotate", { ...request(), format: "html" }), "_blank", "noopener");
  return h(
    "div.row.apart.exports",
    group(
      "Download",
      FORMATS.map(([name, format, extension]) => button(".chip", () => download(format, extension), name)),
    ),
    request().url && h("div.chips", button(".chip", view, "Open the annotated page"), h("small", "fetches it anew")),
    group(
      "Copy as",
      Object.entries({ curl, Python: python }).map(([name, write]) =>
        button(".chip", () => copy(name, write(address("annotate").href, JSON.stringify(request(), null, 4))), name),
      ),
    ),
    problem,
  );
}
