// The box's network: where it is, what is nearby, and its own hotspot.

import { get, post, put } from "../../lib/api.js";
import { useLive } from "../../lib/live.js";
import { html, useEffect, useState } from "../../lib/preact.js";
import { Button, Card, Confirm, Field, Form, useFocus } from "../kit.js";

const ROUTE = "/api/wifi";
const Name = ({ of }) => html`<b><bdi>${of}</bdi></b>`;
const NEW_ADDRESS = "The box's screen shows its new address.";

function Standing({ wifi: { state, network, address } }) {
  const at = address.replace("http://", "");
  return {
    off: html`The box is set to leave the network alone.`,
    unavailable: html`The box cannot use Wi-Fi.`,
    searching: html`Looking for a network that the box knows. If there is none, it makes a hotspot.`,
    joining: html`Joining <${Name} of=${network} />…`,
    connected: html`On <${Name} of=${network} />, at ${at}`,
    wired: html`On a cable, at ${at}`,
    hotspot: html`On its own hotspot, <${Name} of=${network} />, at ${at}`,
  }[state];
}

/** For a network that was picked, or with none, for one whose name is typed. */
function JoinForm({ network, idle, trouble, onJoin, onClose }) {
  const [name, setName] = useState(network?.name ?? "");
  const [password, setPassword] = useState("");
  const [shown, setShown] = useState(false);
  const first = useFocus();
  const plain = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: false };
  const needed = network?.security === "password" && !network.known;
  const hint = network?.known ? "Leave it empty, unless it has changed." : !network && "Leave it empty for an open network.";
  // The password is in no Field, which would ask the box about its letters in a URL.
  return html`<${Form} class="stack wifi-join" onSubmit=${() => onJoin(name, password)}>
    ${!network &&
    html`<${Field} label="Network's name">
      <input ref=${first} value=${name} required maxlength="32" ...${plain} onInput=${(event) => setName(event.target.value)} />
    <//>`}
    ${network?.security !== "open" &&
    html`<div class="row fields">
      <label class="field">
        <span>Password</span>
        <input ref=${network && first} type=${shown ? "text" : "password"} value=${password} required=${needed}
          ...${plain} onInput=${(event) => setPassword(event.target.value)} />
      </label>
      <${Button} aria-pressed=${shown} onClick=${() => setShown(!shown)}>Show<//>
    </div>
    ${hint && html`<small>${hint}</small>`}`}
    ${trouble && html`<p class="error" role="alert">${trouble}</p>`}
    <p class="muted">
      Phones lose the box until they join that network too. ${NEW_ADDRESS} If it cannot join, it makes its hotspot.
    </p>
    <div class="row even">
      <${Button} onClick=${onClose}>Cancel<//>
      <button class="button primary" disabled=${!idle}>Join</button>
    </div>
  <//>`;
}

function describe({ strength, security, known, current }) {
  const signal = strength >= 60 ? "strong" : strength >= 35 ? "fair" : "weak";
  const lock = { open: "open", unsupported: !known && "needs a login, so the box cannot join" }[security];
  const words = [current ? "joined" : known && "known", security && `${signal} signal`, lock].filter(Boolean).join(", ");
  return words[0].toUpperCase() + words.slice(1);
}

function Network({ network, idle, onPick, onForget, children }) {
  const { name, security, known, current } = network;
  const after = current ? ` The box leaves it now, for another or its hotspot. ${NEW_ADDRESS}` : "";
  return html`<li class="row">
    <span class="grow wifi-name"><bdi>${name}</bdi><small>${describe(network)}</small></span>
    ${known &&
    html`<${Confirm} label="Forget" aria-label="Forget ${name}" disabled=${!idle}
      question="Forget “\u2068${name}\u2069”?${after}" onConfirm=${onForget} />`}
    ${!current && !children && (known || security !== "unsupported") &&
    html`<${Button} aria-label="Choose ${name}" disabled=${!idle} onClick=${onPick}>Choose<//>`}
    ${children}
  </li>`;
}

function networksOf({ state, network, nearby, known }) {
  const elsewhere = known.filter((name) => !nearby.some((it) => it.name === name)).map((name) => ({ name }));
  return [...nearby, ...elsewhere]
    .map((it) => ({ ...it, known: known.includes(it.name), current: state === "connected" && it.name === network }))
    .sort((a, b) => b.current - a.current);
}

function Country({ wifi, idle, live, onChoose }) {
  const [names, setNames] = useState(null);
  const [chosen, setChosen] = useState(null);
  useEffect(() => {
    if (live && !names) get(`${ROUTE}/countries`).then(({ countries }) => setNames(countries), () => {});
  }, [live]);
  useEffect(() => setChosen(null), [wifi.country]);
  const value = chosen ?? wifi.country ?? "";
  const listed = Object.entries(names ?? {}).sort(([, a], [, b]) => a.localeCompare(b));
  return html`<${Form} class="row fields" onSubmit=${() => onChoose(value)}>
    <${Field} label="Country, for the radio's channels">
      <select value=${value} required onChange=${(event) => setChosen(event.target.value)}>
        ${!names?.[value] && html`<option value=${value}>${value || "Not set"}</option>`}
        ${listed.map(([code, name]) => html`<option value=${code}>${name}</option>`)}
      </select>
    <//>
    <button class="button" aria-label="Set the country" disabled=${!idle}>Set</button>
  <//>`;
}

export default function Wifi() {
  const { view: wifi, status } = useLive(`${ROUTE}/live`, ROUTE);
  // A network's name, or "" for one that is typed.
  const [picked, setPicked] = useState(null);
  const [trouble, setTrouble] = useState("");
  useEffect(() => setTrouble(""), [wifi?.busy]);
  if (!wifi) return html`<${Card} title="Wi-Fi"><p class="muted">Asking the box…</p><//>`;
  const live = status === "live";
  const idle = live && !wifi.busy;
  const usable = !["off", "unavailable"].includes(wifi.state);
  const pick = (name) => (setTrouble(""), setPicked(name));
  const ask = (call) => call.then(() => pick(null), (error) => setTrouble(error.message));
  const scan = () => ask(post(`${ROUTE}/scan`));
  const form = (network) => html`<${JoinForm} network=${network} idle=${idle} trouble=${trouble} onClose=${() => pick(null)}
    onJoin=${(name, password) => ask(post(`${ROUTE}/join`, { name, password }))} />`;
  const problem = (picked === null && trouble) || wifi.problem?.message;

  return html`<${Card} title="Wi-Fi" class="wifi" aside=${wifi.busy && html`<span class="muted">Working…</span>`}>
    <p role="status"><${Standing} wifi=${wifi} /></p>
    ${!live && html`<p class="muted">If the box has changed network, join the same one on this device. ${NEW_ADDRESS}</p>`}
    ${problem && html`<p class="error" role="alert">${problem}</p>`}
    ${usable &&
    html`<ul class="rows">
        ${networksOf(wifi).map(
          (network) => html`<${Network} key=${network.name} network=${network} idle=${idle} onPick=${() => pick(network.name)}
            onForget=${() => ask(post(`${ROUTE}/forget`, { name: network.name }))}>${picked === network.name && form(network)}<//>`,
        )}
      </ul>
      ${picked === "" && form()}
      <div class="row even">
        ${wifi.state === "hotspot"
          ? html`<${Confirm} label="Find networks" disabled=${!idle} onConfirm=${scan}
              question="The hotspot stops for some seconds while the box looks. Phones may have to join it again." />`
          : html`<${Button} disabled=${!idle} onClick=${scan}>Find networks<//>`}
        <${Button} disabled=${!idle} onClick=${() => pick("")}>Type a name<//>
        ${wifi.state !== "hotspot" &&
        html`<${Confirm} label="Make a hotspot" disabled=${!idle} onConfirm=${() => ask(post(`${ROUTE}/hotspot`))}
          question="The box leaves its Wi-Fi network and makes its own. Its screen shows how to join." />`}
      </div>`}
    ${wifi.state !== "off" &&
    html`<${Country} wifi=${wifi} idle=${idle} live=${live} onChoose=${(country) => ask(put(`${ROUTE}/country`, { country }))} />`}
  <//>`;
}

Wifi.belongsToTheBox = true;
