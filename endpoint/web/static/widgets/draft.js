// A button that brings back what the user wrote before an example took its place.
import { button } from "../lib/dom.js";

/** read() and write(text) reach the input. Call the button's keep() before an example is written. */
export function draftButton(style, label, { kept, examples, read, write }) {
  let draft = kept.recall();
  const element = button(style, bringBack, label);

  function keep() {
    if (read().trim() && !examples.includes(read())) kept.remember((draft = read()));
    element.hidden = !draft;
  }

  function bringBack() {
    const wanted = draft;
    keep();
    write(wanted);
  }

  element.hidden = !draft;
  return Object.assign(element, { keep });
}
