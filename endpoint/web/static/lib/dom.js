// Builds elements. Strings only ever become text nodes or attribute values, never markup.

function build(create, selector, content) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  if (classes.length) element.classList.add(...classes);
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, content);
}

/** Replaces an element's children. Arrays are flattened; null, undefined and false are left out. */
export function fill(element, ...content) {
  element.replaceChildren();
  for (const child of content.flat(Infinity)) if (child != null && child !== false) element.append(child);
  return element;
}

/** h("a.chip", { href, onclick, "--share": 0.4 }, "text", child); the attributes are optional. */
export const h = (selector, ...content) => build((tag) => document.createElement(tag), selector, content);

export const svg = (selector, ...content) =>
  build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, content);

export const button = (style, onclick, ...content) => h(`button${style}`, { type: "button", onclick }, content);

/** A link to another site. Addresses come from dumps, so anything but http(s) stays text. */
export function external(url, ...content) {
  return /^https?:\/\//i.test(url) ? h("a.external", { href: url, rel: "noreferrer" }, content) : h("span", content);
}

export const panel = (title, ...content) => h("section.panel", h("h2", title), content);

export const heading = (title, lead) => h("header.heading", h("h1", title), lead && h("p", lead));

/** Scrolls to an element whose top is out of sight, as a result below its form is on a phone. */
export function reveal(element) {
  const { top } = element.getBoundingClientRect();
  if (top < 0 || top > 0.75 * innerHeight) element.scrollIntoView();
}

export function setTitle(title) {
  document.title = `${title} · xlexica`;
}
