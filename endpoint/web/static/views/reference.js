// The API reference, drawn from /openapi.json so that it cannot fall behind the code.
import { get, root } from "../lib/api.js";
import { h, panel } from "../lib/dom.js";
import { frame } from "./data/frame.js";
import { calls, errors, limits } from "./data/usage.js";

const nameOf = (reference) => reference.split("/").at(-1);
const prose = (text = "") => text.split("`").map((part, index) => (index % 2 ? h("code", part) : part));
const joined = (parts, word) => parts.map((part, index) => [index > 0 && word, part]);

function type(schema = {}) {
  const options = (schema.anyOf ?? schema.oneOf)?.filter((option) => option.type !== "null");
  if (schema.$ref) return h("a", { href: `#${nameOf(schema.$ref)}` }, nameOf(schema.$ref));
  if (schema.enum) return schema.enum.join(" | ");
  if (options) return joined(options.map(type), " or ");
  if (schema.prefixItems) return ["[", joined(schema.prefixItems.map(type), ", "), "]"];
  if (schema.items) return ["[", type(schema.items), ", …]"];
  if (schema.additionalProperties) return ["map to ", type(schema.additionalProperties)];
  return schema.type ?? "any";
}

function fields(list) {
  return (
    list.length > 0 &&
    h(
      "dl.terms",
      list.map(({ name, schema, required }) =>
        h(
          "div",
          h("dt", h("code", name)),
          h(
            "dd",
            h("p", prose(schema.description)),
            h(
              "small",
              type(schema),
              required && " · required",
              schema.default != null && ` · default ${JSON.stringify(schema.default)}`,
            ),
          ),
        ),
      ),
    )
  );
}

function media(label, content = {}) {
  const kinds = Object.entries(content).map(([name, { schema }]) => [
    h("code", name),
    schema?.type !== "string" && [" (", type(schema), ")"],
  ]);
  return kinds.length > 0 && h("p", h("strong", label), " ", joined(kinds, ", "));
}

function route([path, methods]) {
  const { summary, description, parameters = [], responses } = methods.get ?? methods.post;
  return h(
    "details.entry",
    h(
      "summary",
      h("code", path),
      h("span.tag", Object.keys(methods).join(", ").toUpperCase()),
      h("span", prose(summary)),
    ),
    h(
      "div.stack",
      description && h("p", prose(description)),
      fields(parameters),
      media("Takes", methods.post?.requestBody?.content),
      media("Gives", responses[200]?.content),
    ),
  );
}

function object([name, { description, properties = {} }]) {
  return h(
    "details.entry",
    h(
      "summary",
      h("code", name),
      description ? h("span", prose(description.split("\n\n")[0])) : h("small", Object.keys(properties).join(", ")),
    ),
    // A link to content inside a closed <details> opens it.
    h("div.stack", { id: name }, fields(Object.entries(properties).map(([name, schema]) => ({ name, schema })))),
  );
}

export default async function reference(main) {
  const { paths, components } = await get("openapi.json");
  main.append(
    frame("api", "The HTTP API", [
      "This page uses nothing else. Programs can read the same from ",
      h("a", { href: `${root}openapi.json` }, "openapi.json"),
      ".",
    ]),
    calls(),
    panel("Routes", h("div", Object.entries(paths).map(route))),
    limits(),
    errors(components.responses),
    panel("Objects", h("div", Object.entries(components.schemas).sort().map(object))),
  );
}
