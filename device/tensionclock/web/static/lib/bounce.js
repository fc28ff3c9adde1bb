// A bounced thumb does one thing. For a moment after a tap, an invisible shield lies on that spot
// and takes the next touch, whatever has come to stand there. The rest of the page, and the
// keyboard, never wait. A button marked `data-repeats` is meant to be tapped in a run, and is
// handed the touches that land on it. The shield's style is in theme.css.

const BOUNCE_MS = 350;
// How long after a tap the finger is taken to be still over the spot, waiting for the box.
const HOVER_MS = 3000;

const CONTROLS = "button, a, summary, label, input, select, textarea";
// Two clicks in these select a word, or pick from a list.
const FIELDS = "select, textarea, input:not([type=checkbox], [type=file])";

const controlAt = ({ x, y }) =>
  document.elementsFromPoint(x, y).find((element) => element.matches(CONTROLS));

export function guardAgainstBounces() {
  const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
  let tap, timer, hovering;

  function lowerSoon() {
    clearTimeout(timer);
    timer = setTimeout(() => shield.remove(), BOUNCE_MS);
  }

  function raise() {
    Object.assign(shield.style, { left: `${tap.x}px`, top: `${tap.y}px` });
    // Nothing outside an open dialog can be touched.
    (document.querySelector("dialog[open]") ?? document.body).append(shield);
    lowerSoon();
  }

  function onClick({ target, detail, clientX: x, clientY: y }) {
    const byKeyboard = detail === 0;
    const control = target === shield ? repeated({ x, y }) : target.closest(CONTROLS);
    if (byKeyboard || !control || control.matches(FIELDS)) return;
    tap = { x, y, control, under: control, words: control.textContent };
    clearTimeout(hovering);
    hovering = setTimeout(() => (tap = null), HOVER_MS);
    raise();
    if (target === shield) control.click();
  }

  const repeated = (spot) => tap?.control.matches("[data-repeats]") && controlAt(spot) === tap.control && tap.control;

  /** A slow answer can put another control under the finger long after the tap. */
  function onChange() {
    if (!tap) return;
    const under = controlAt(tap);
    const words = under?.textContent;
    if (under === tap.under && words === tap.words) return;
    Object.assign(tap, { under, words });
    if (under || shield.isConnected) raise();
  }

  addEventListener("click", onClick, { capture: true });
  addEventListener("pointerdown", ({ target }) => target === shield || (tap = null), { capture: true });
  // A touch that began on the shield must end on it, and leave the keyboard's place alone.
  shield.addEventListener("pointerdown", () => clearTimeout(timer));
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, lowerSoon);
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["open", "hidden"] };
  new MutationObserver(onChange).observe(document.body, changes);
}
