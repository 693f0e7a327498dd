// What a view keeps through a reload, or a look at another page.
import { root } from "./api.js";

/** One value, for this tab unless `storage` is "localStorage". */
export function memory(name, storage = "sessionStorage") {
  const key = `xlexica${root}${name}`;
  return {
    remember(value) {
      try {
        window[storage].removeItem(key);
        window[storage].setItem(key, JSON.stringify(value));
      } catch {
        // The browser may forbid storage, or the value may not fit. The view works all the same.
      }
    },
    recall() {
      try {
        return JSON.parse(window[storage].getItem(key));
      } catch {
        return null;
      }
    },
  };
}

/** One value of this entry in the tab's history, such as how far a list is opened. */
export const pageMemory = (name) => ({
  remember: (value) => history.replaceState({ ...history.state, [name]: value }, ""),
  recall: () => history.state?.[name],
});
