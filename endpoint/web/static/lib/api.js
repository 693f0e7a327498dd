// The public HTTP API, under whatever path prefix the server is mounted at.

export const root = document.documentElement.dataset.root;

export function address(path, parameters = {}) {
  const url = new URL(root + path, location.origin);
  for (const [name, value] of Object.entries(parameters))
    if (value != null && value !== "") url.searchParams.set(name, value);
  return url;
}

export const entityPath = (lang, title) =>
  `${root}resource/entity/${lang}/${encodeURIComponent(title.replaceAll(" ", "_"))}`;
export const formPath = (lang, form) => `${root}resource/form/${lang}/${encodeURIComponent(form)}`;

/** Like fetch, but a failure is an Error in plain words, with the HTTP `status` if there was an answer. */
export async function send(url, options) {
  const response = await fetch(url, options).catch((error) => {
    throw error.name === "AbortError"
      ? error
      : new Error("The server did not answer. Check the connection and try again.");
  });
  if (response.ok) return response;
  // A proxy in front of the server words its errors in its own way.
  const problem = await response.json().catch(() => ({}));
  const message = problem.detail ?? `The server answered with error ${response.status}.`;
  throw Object.assign(new Error(message), { status: response.status });
}

export async function get(path, parameters, signal) {
  return (await send(address(path, parameters), { headers: { Accept: "application/json" }, signal })).json();
}

export function post(path, body, signal) {
  const headers = { "Content-Type": "application/json" };
  return send(address(path), { method: "POST", headers, body: JSON.stringify(body), signal });
}

/**
 * Wraps task(signal, ...) so that a new call cancels the one before: a slow answer never replaces a newer one.
 * The wrapper's cancel() does so alone.
 */
export function latest(task, onFailure) {
  let running;
  const cancel = () => running?.abort();
  async function start(...parameters) {
    cancel();
    const { signal } = (running = new AbortController());
    try {
      await task(signal, ...parameters);
    } catch (error) {
      if (!signal.aborted) onFailure(error);
    }
  }
  return Object.assign(start, { cancel });
}
