// The API page: recipes, then the reference.

import { preloaded } from "../lib/page.js";
import { html, render } from "../lib/preact.js";
import { Recipes } from "./recipes.js";
import { Reference } from "./reference.js";

const SECTIONS = ["Tokens", "curl", "Stream Deck", "OBS", "Commands", "Routes", "Types"];

function Docs() {
  const api = preloaded("/api/openapi.json");
  return html`
    <header>
      <h1>Tension Clock API</h1>
      <p class="muted">
        Drive the box from a script or a key, and put it on your stream.
        Tools can read all of it from <a href="/api/openapi.json">openapi.json</a>.
      </p>
    </header>
    <nav aria-label="Sections">
      ${SECTIONS.map((name) => html`<a href="#${name.toLowerCase().replace(" ", "-")}">${name}</a>`)}
    </nav>
    <main>
      <${Recipes} />
      ${api && html`<${Reference} api=${api} />`}
    </main>
  `;
}

render(html`<${Docs} />`, document.getElementById("app"));
