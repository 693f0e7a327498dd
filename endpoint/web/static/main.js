// Draws the view that the server named in the shell. Each module in views/ exports one function that fills <main>.
import { external, h } from "./lib/dom.js";
import { failure, waiting } from "./widgets/notices.js";

const main = document.querySelector("main");
const pending = main.appendChild(waiting("Loading…"));
try {
  const [view, { info }] = await Promise.all([
    import(`./views/${document.documentElement.dataset.view}.js`),
    import("./lib/info.js"),
  ]);
  document
    .querySelector("footer")
    .append(
      h("span", `xlexica ${info.version} · build ${info.build}`),
      info.licence ? h("span", "Wiki text: ", external(info.licence.url, info.licence.name)) : "",
    );
  await view.default(main);
} catch (error) {
  main.replaceChildren(h("h1", "This page could not be shown"), failure(error));
} finally {
  pending.remove();
  main.ariaBusy = "false";
}
