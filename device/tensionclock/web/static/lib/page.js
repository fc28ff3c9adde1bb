// What the page's own HTML says: the game as it stood, and which build this is.

const PRELOADED = JSON.parse(document.getElementById("preloaded").textContent);

/** What the route at `path` would have said as the page was served, or null if that was left out. */
export const preloaded = (path) => PRELOADED[path] ?? null;

const filesOf = (page) =>
  [...page.querySelectorAll("[src^='/static/'], link[href^='/static/']")]
    .map((tag) => tag.getAttribute("src") ?? tag.getAttribute("href"))
    .join();

const OWN_FILES = filesOf(document);

/** A page can stay open, on a wall or in OBS, while its box is upgraded. */
export async function reloadIfUpgraded() {
  const html = await fetch(location.pathname).then((response) => response.ok && response.text()).catch(() => null);
  if (html && filesOf(new DOMParser().parseFromString(html, "text/html")) !== OWN_FILES) location.reload();
}
