// Today's date, and the names of days, months and seasons.

import { limitsOf } from "../../lib/limits.js";
import { html } from "../../lib/preact.js";
import { Button, Card, Field, Form, Switch, useForm } from "../kit.js";
import { Names, namesOf, numbered } from "./names.js";

export default function Calendar({ view, send }) {
  const { calendar, today } = view;
  const date = useForm({ day: today.day, month: today.month, year: today.year }, "date");
  const names = useForm({
    ...numbered("Day", calendar.day_names),
    ...numbered("Month", calendar.month_names),
    ...numbered("Season", calendar.season_names),
  }, "calendar's names");
  const save = async (form, fields) => (await send("set_calendar", fields)) && form.forget();
  const setDate = () =>
    save(date, Object.fromEntries(Object.entries(date.values).map(([part, n]) => [part, Number(n)])));
  const rename = () =>
    save(names, {
      day_names: namesOf("Day", names.values),
      month_names: namesOf("Month", names.values),
      season_names: namesOf("Season", names.values),
    });
  const number = (part) =>
    html`<input type="number" inputmode="numeric" required ...${limitsOf("set_calendar", part)} ...${date.bind(part)} />`;

  return html`<${Card} title="Calendar">
    <div><p class="today">${today.words}</p><p class="muted">${today.season} of year ${today.year}</p></div>
    <${Switch} label="Show the date to players" on=${calendar.shown}
      onChange=${(shown) => send("set_calendar", { shown })} />
    <${Form} onSubmit=${setDate}>
      <div class="date">
        <${Field} label="Day">${number("day")}<//>
        <${Field} label="Month">
          <select ...${date.bind("month")}>
            ${calendar.month_names.map((name, i) => html`<option value=${i + 1}>${name}</option>`)}
          </select>
        <//>
        <${Field} label="Year">${number("year")}<//>
      </div>
      <${Button} type="submit" class=${date.edited ? "primary" : ""} disabled=${!date.edited}>Set the date<//>
    <//>
    <details>
      <summary>Rename days, months and seasons</summary>
      <${Form} onSubmit=${rename}>
        ${["Day", "Month", "Season"].map((kind) => html`<${Names} kind=${kind} form=${names} />`)}
        <${Button} type="submit" class="primary" disabled=${!names.edited}>Save the calendar's names<//>
      <//>
    </details>
  <//>`;
}
