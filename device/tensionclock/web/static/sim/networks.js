// The pretend networks around the box.

import { get, post } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/preact.js";

const ROUTE = "/api/sim/networks";

export function Networks({ live }) {
  const [open, setOpen] = useState(false);
  const [around, setAround] = useState(null);
  const [error, setError] = useState("");
  const follow = (call) => call.then((answer) => (setAround(answer), setError("")), (failure) => setError(failure.message));
  useEffect(() => void (open && live && follow(get(ROUTE))), [open, live]);
  const tick = (words, on, change) => html`<label>
    <input type="checkbox" checked=${on} disabled=${!live}
      onChange=${({ target }) => follow(post(ROUTE, change(target.checked)))} />
    <span>${words}</span>
  </label>`;

  return html`
    <details class="card networks" onToggle=${({ target }) => setOpen(target.open)}>
      <summary><h2>Pretend Wi-Fi</h2></summary>
      <p class="muted">
        Take Home out of range and wait, or choose Set-up and Hotspot in the box's menu. Then join a
        network under <a href="/gm#more" target="_blank">More</a> on the console. This computer's own network is not touched.
      </p>
      ${around && html`
        ${Object.entries(around.in_range).map(([name, on]) => tick(
          html`${name} is in range ${around.passwords[name] && html`<small class="muted">password: ${around.passwords[name]}</small>`}`,
          on,
          (now) => ({ in_range: { [name]: now } }),
        ))}
        ${tick("A phone is on the hotspot, which keeps it on", around.phone, (phone) => ({ phone }))}
      `}
      ${error && html`<p class="error" role="alert">${error}</p>`}
    </details>
  `;
}
