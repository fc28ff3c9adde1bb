// Shown in place of the console until the box's buttons have let this browser in.

import { get, post } from "../lib/api.js";
import { LONGEST_NAME, PAIR_ITEM } from "../lib/constants.js";
import { preloaded } from "../lib/page.js";
import { html, useEffect, useRef, useState } from "../lib/preact.js";
import { Field, Form } from "./kit.js";

const ASK_EVERY_MS = 700;
const KINDS = [
  [/iPhone/, "iPhone"],
  [/iPad/, "iPad"],
  [/Android.*Mobile/, "Android phone"],
  [/Android/, "Android tablet"],
  [/Macintosh/, "Mac"],
  [/Windows/, "Windows PC"],
];
const guessName = () => KINDS.find(([sign]) => sign.test(navigator.userAgent))?.[1] ?? "Browser";

const Key = ({ name }) => html`<b class="pairing-key ${name}">${name.toUpperCase()}</b>`;

function Waiting({ code }) {
  const heading = useRef();
  useEffect(() => heading.current.focus(), [code]);
  return html`<h2 ref=${heading} tabindex="-1">Your code <span class="pairing-code">${code}</span></h2>
    <ol>
      <li>On the box, hold <${Key} name="scale" /> for a second, and let go.</li>
      <li>Tap <${Key} name="add" /> to choose “${PAIR_ITEM}”.</li>
      <li>If the box shows ${code}, tap <${Key} name="add" />.</li>
      <li>Tap <${Key} name="scale" /> for “Yes, pair ${code}”, and then <${Key} name="add" />.</li>
    </ol>
    <p class="muted">Another code at step 3 is another phone's: tap SCALE until you see yours.</p>`;
}

/**
 * A pairing is a cookie, which belongs to one address. So if this browser can find the box by its
 * `.local` name, the console moves there, where a pairing holds on every network.
 */
function useLastingName(stay) {
  useEffect(() => {
    const proof = preloaded("proof");
    if (stay || !proof) return undefined;
    const image = new Image();
    image.onload = () => location.replace(new URL(location.pathname + location.hash, proof));
    image.src = proof;
    return () => (image.onload = null);
  }, [stay]);
}

export default function Pairing({ onPaired }) {
  const [name, setName] = useState(guessName);
  const [code, setCode] = useState(null);
  const [trouble, setTrouble] = useState("");
  useLastingName(Boolean(code));

  function follow(answer) {
    if (answer.state === "paired") return onPaired();
    if (answer.code) setTrouble("");
    else if (code) setTrouble(`The code ${code} has lapsed. Ask again.`);
    setCode(answer.code);
  }

  // The box keeps the request, so a reload or a sleep loses nothing.
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let timer;
    async function look() {
      try {
        const answer = await get("/api/pairing");
        if (!signal.aborted && (code || answer.state !== "unpaired")) follow(answer);
      } catch {
        if (code && !signal.aborted) setTrouble("The box is not answering. Trying again…");
      }
      clearTimeout(timer);
      if (code && !signal.aborted) timer = setTimeout(look, ASK_EVERY_MS);
    }
    for (const sign of ["online", "visibilitychange"]) addEventListener(sign, look, { signal });
    look();
    return () => (listening.abort(), clearTimeout(timer));
  }, [code]);

  const ask = () =>
    post("/api/pairing", { name: name.trim() || guessName() }).then(follow, (error) =>
      setTrouble(error.message),
    );

  return html`<section class="card stack pairing">
    <h1>The GM's console</h1>
    ${code
      ? html`<${Waiting} code=${code} />`
      : html`<p>The console shows the secret rolls, so the box must let this device in. Ask here,
            then confirm with the box's buttons. You do this only once.</p>
          <${Form} onSubmit=${ask}>
            <${Field} label="This device's name">
              <input value=${name} maxlength=${LONGEST_NAME} onInput=${(event) => setName(event.target.value)} />
            <//>
            <button class="button primary">Ask to be the GM's</button>
          <//>`}
    <p class="error" role="alert">${trouble}</p>
    <a href="/">Playing? Open the players' view</a>
  </section>`;
}
