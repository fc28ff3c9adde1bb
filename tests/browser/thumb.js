// Runs before a page's own script. It finds the controls, and notes what each touch did.

// Each load starts afresh.
if (location.host) for (const kept of [sessionStorage, localStorage]) kept.clear();
// As if two tables had been drawn from, so that their buttons show.
if (location.host) localStorage.setItem("tensionclock.draw", JSON.stringify({ recent: ["dungeon", "town"] }));

const CONTROLS = "button, a[href^='#'], a[download], summary, input[type=checkbox]";
const { fetch: realFetch, setTimeout: realTimeout, clearTimeout: realClear } = window;
const timers = new Map();
const typed = new WeakSet();
let heldFrom = Infinity;
let clicked = [];
let written = [];
let calls = 0;
let heard = null;
let wifi = null;

// A busy computer can deliver the second touch late. The page's clock waits for it.
function fire(id) {
  const timer = timers.get(id);
  timers.delete(id);
  timer?.run();
}
window.setTimeout = (run, ms = 0) => {
  const timer = { run, ms };
  const id = realTimeout(() => (ms > heldFrom ? (timer.due = true) : fire(id)), ms);
  timers.set(id, timer);
  return id;
};
window.clearTimeout = (id) => (timers.delete(id), realClear(id));

window.fetch = async (path, options = {}) => {
  const write = { what: path === "/api/commands" ? JSON.parse(options.body).type : `${options.method} ${path}` };
  if ((options.method ?? "GET") !== "GET" && !/\/(odds|blank|plan)$/.test(path)) written.push(write);
  calls += 1;
  try {
    const response = await realFetch(path, options);
    await response.clone().blob();
    write.ok = response.ok;
    return response;
  } finally {
    calls -= 1;
  }
};

window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    if (String(url).endsWith("/api/gm/live")) this.addEventListener("message", ({ data }) => (heard = data));
    if (!String(url).endsWith("/api/wifi/live")) return;
    wifi = "";
    this.addEventListener("message", ({ data }) => (wifi = data));
  }
};

/** Numbers, and words that change with the game, are left out: one row stands for a list of them. */
function nameOf(control) {
  const card = control.closest("dialog, .card");
  let place = card?.querySelector(":scope > p[id], h1, h2")?.textContent ?? "Console";
  let label = (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent).trim();
  if (card?.querySelector(".tables-rows")) place = "A table";
  if (card?.querySelector("[aria-label^='Face']")) place = "A throw";
  if (control.matches(".tables-library button")) label = label.includes("built in") ? "Built in" : "Own";
  if (control.matches(".tables-names button, .recent-tables button")) label = "A table's name";
  if (control.matches(".captioned")) label = control.firstChild.textContent.trim();
  if (control.matches(".undo, nav a, .action")) label = label.match(/^Add and roll|^[A-Z][a-z]+/)[0];
  const general = (words) => words.replaceAll(" (copy)", "").replace(/\d+/g, "N").replace("N tables", "N table").replace(/\s+/g, " ");
  return `${general(place)}: ${/^\d$/.test(label) ? label : general(label)}`;
}

addEventListener("click", ({ target }) => {
  const control = target.closest("button, a, summary, input, select, textarea");
  // A page clicks its own hidden links and file pickers.
  if (control && !control.hidden) clicked.push(nameOf(control));
}, { capture: true });

const shown = (selector) =>
  [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter((it) => it.checkVisibility());
const usable = (control) => !control.disabled && control.ariaDisabled !== "true";
const find = (name) => shown(CONTROLS).find((it) => usable(it) && nameOf(it) === name);
const frame = () => new Promise((done) => requestAnimationFrame(() => realTimeout(done)));

async function wifiRests() {
  if (wifi === null) return true;
  const state = await realFetch("/api/wifi");
  return !state.ok || ((await state.text()) === wifi && !JSON.parse(wifi).busy);
}

/** Until the page has its answers, and has drawn the game as the box has it. */
async function settle() {
  for (;;) {
    const state = calls ? null : await realFetch("/api/gm/state");
    const current = state && (!state.ok || (await state.text()) === heard) && (await wifiRests());
    await frame();
    if (current && !calls) return;
  }
}

/** Many buttons do nothing until something is typed. All names are alike, but for a number. */
function typeEverywhere() {
  const fresh = shown("input:is([required], [maxlength='80']), textarea").filter((it) => !typed.has(it));
  for (const field of fresh) {
    typed.add(field);
    const example = /^\d/.test(field.placeholder) && field.placeholder;
    if (field.type !== "number") field.value = (field.value || example || "Name 9").replace(/^Name \d+$/, "$&9");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  return fresh.length;
}

/** As if the GM had paused between one control and the next. */
function skipShortWaits() {
  heldFrom = Infinity;
  for (const [id, { ms, due }] of [...timers]) if (due || ms < 500) fire(id);
}

window.thumb = {
  /** The controls on show, each with whether it can be used. */
  async look() {
    await settle();
    if (typeEverywhere()) await frame();
    return shown(CONTROLS).map((it) => [nameOf(it), usable(it)]);
  },

  /** Press each in turn, if it is on show. */
  async follow(names) {
    for (const name of names) {
      await this.look();
      find(name)?.click();
      await frame();
    }
  },

  /** Where to touch, or null if the control is not on show. */
  async aim(name, gap) {
    await this.look();
    const control = find(name);
    if (!control) return null;
    control.scrollIntoView({ block: "center" });
    // The last tap's shield comes back when an undo changes what is under it.
    document.body.dispatchEvent(new PointerEvent("pointerdown"));
    skipShortWaits();
    const { x, y, width, height } = control.getClientRects()[0];
    [clicked, written, heldFrom] = [[], [], gap];
    return { x: x + width / 2, y: y + height / 2 };
  },

  /** A second goes by. */
  wait() {
    for (const [id, { ms }] of [...timers]) if (ms <= 1000) fire(id);
  },

  async between() {
    await frame();
    await settle();
  },

  /** What the touches did, and what is on show now. */
  async outcome() {
    await settle();
    skipShortWaits();
    return { clicked, written, shown: await this.look() };
  },
};
