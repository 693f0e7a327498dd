// The last request, kept for this tab only, so that the text is still here after a look at an entity's page.
import { root } from "../../lib/api.js";

const KEY = `xlexica${root}request`;

export function remember(request) {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(request));
  } catch {
    // The browser may forbid storage, or the text may not fit. Annotating works all the same.
  }
}

export function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY));
  } catch {
    return null;
  }
}
