// The weight sensor under the Vessel: its link, its weight, its health, calibration and recordings.

import { limitsOf } from "../../lib/limits.js";
import { connect } from "../../lib/live.js";
import { html, useEffect, useRef, useState } from "../../lib/preact.js";
import { Button, Card, Field, Form, useForm } from "../kit.js";
import { Plot } from "./sensor_plot.js";
import { Traces } from "./sensor_traces.js";

const LINKS = { off: "Off", searching: "Searching", connected: "Connected" };
const STEPS = { empty: 1, weighing_empty: 1, loaded: 2, weighing_loaded: 2 };
const BLANK = { points: [], marks: [], diagnostic: {} };
const QUIET_G = 0.5;

/** An open socket keeps the pod running, so there is one only while `element` can be seen. */
function useWeight(element) {
  const [weight, setWeight] = useState(BLANK);
  useEffect(() => {
    let socket = null;
    let inView = false;
    const onMessage = ({ since_s: since, points, ...rest }) =>
      setWeight((old) => {
        const fresh = points[0]?.[0] ?? Infinity;
        const kept = since === null ? [] : old.points.filter(([at]) => at >= since && at < fresh);
        return { ...rest, points: [...kept, ...points] };
      });
    function follow() {
      if (inView && !document.hidden) socket ??= connect("/api/gm/scale/live", { onMessage, probe: "/api/gm/state" });
      else socket = void socket?.close();
    }
    const observer = new IntersectionObserver((entries) => {
      inView = entries.at(-1).isIntersecting;
      follow();
    });
    observer.observe(element.current);
    document.addEventListener("visibilitychange", follow);
    return () => {
      observer.disconnect();
      document.removeEventListener("visibilitychange", follow);
      socket?.close();
    };
  }, []);
  return weight;
}

function Diagnostic({ sensed, noise_g: grams, noise_counts: counts, counts_per_gram: gain, load_g: load }) {
  const verdict = grams > QUIET_G ? "may miss small stones" : "quiet";
  const noise = grams != null ? [`${grams.toFixed(2)} g`, verdict] : [counts != null ? `${counts} counts` : "…"];
  const cell = gain
    ? [`${Math.abs(gain).toFixed(1)}`, gain < 0 ? "counts/g; reversed, and allowed for" : "counts/g"]
    : [sensed.calibrated ? "Grams" : "Uncalibrated"];
  const water = sensed.tray_wet ? "Tray wet" : sensed.brimming ? "Brimming" : "Not brimming";
  const facts = { Noise: noise, Cell: cell, Water: [water, load != null && `${load} g in the Vessel`] };
  return html`<dl class="sensor-facts">
    ${Object.entries(facts).map(
      ([name, [value, note]]) => html`<div><dt>${name}</dt><dd>${value}${note && html`<small>${note}</small>`}</dd></div>`,
    )}
  </dl>`;
}

function Calibration({ sensed: { calibrating, calibrated }, send }) {
  const { values, bind } = useForm({ grams: 500 });
  if (!calibrating)
    return html`<${Form} onSubmit=${() => send("calibrate", { action: "begin", grams: Number(values.grams) })}>
      <div class="row fields">
        <${Field} label="Water to calibrate with (ml)">
          <input type="number" inputmode="decimal" required ...${limitsOf("calibrate", "grams")} step="any" ...${bind("grams")} />
        <//>
        <${Button} type="submit" class=${calibrated ? "" : "primary"}>Calibrate<//>
      </div>
    <//>`;
  const { step, text } = calibrating;
  const act = (action) => () => send("calibrate", { action });
  return html`<div class="sensor-guide stack">
    ${STEPS[step] && html`<small>Calibration, step ${STEPS[step]} of 2</small>`}
    <p role="status" class=${step === "failed" ? "error" : ""}>${text}</p>
    <div class="row even">
      ${step !== "done" && html`<${Button} onClick=${act("cancel")}>Cancel<//>`}
      <${Button} class="primary" disabled=${step.startsWith("weighing")} onClick=${act("next")}>
        ${{ done: "Done", failed: "Try again" }[step] ?? "Next"}
      <//>
    </div>
  </div>`;
}

export default function WeightSensor({ view: { sensed }, send }) {
  const body = useRef();
  const { points, marks, diagnostic } = useWeight(body);
  const connected = sensed.link === "connected";
  const link = html`<span class="sensor-link ${sensed.link}">${LINKS[sensed.link]}</span>`;
  const empty = connected && !sensed.calibrated ? "Calibrate to see the weight." : "No weight yet.";
  return html`<${Card} title="Weight sensor" aside=${link}>
    <div ref=${body} class="stack">
      ${diagnostic.why && html`<p class="muted">${diagnostic.why}</p>`}
      ${sensed.trouble && html`<p class="error" role="alert">${sensed.trouble}</p>`}
      <${Plot} points=${points} marks=${marks} empty=${empty} stale=${!connected} />
      ${connected && html`<${Diagnostic} sensed=${sensed} ...${diagnostic} />`}
      <${Calibration} sensed=${sensed} send=${send} />
      <${Traces} recording=${sensed.recording} note=${diagnostic.trace_note} send=${send} />
    </div>
  <//>`;
}
