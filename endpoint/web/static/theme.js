// A classic script in the head, so that the chosen theme is set before the first paint.
{
  const page = document.documentElement;
  addEventListener("DOMContentLoaded", () => {
    document.getElementById("theme").onclick = () => {
      const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
      page.dataset.theme = (page.dataset.theme ?? system) === "dark" ? "light" : "dark";
      localStorage["xlexica.theme"] = page.dataset.theme;
    };
  });
  if (localStorage["xlexica.theme"]) page.dataset.theme = localStorage["xlexica.theme"];
}
