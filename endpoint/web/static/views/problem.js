// An address that leads nowhere, or that the server refuses. The shell holds the reason.
import { heading, setTitle } from "../lib/dom.js";
import { failure } from "../widgets/notices.js";
import { searchBox } from "../widgets/search.js";

export default function problem(main) {
  const title = "Nothing can be shown at this address";
  setTitle(title);
  main.append(
    heading(title, "Choose a page above, or search for a name."),
    failure({ message: document.documentElement.dataset.problem }),
    searchBox(),
  );
}
