// Files to and from the box. No time limit: a long campaign takes a small box a while.

/** `noAnswer` is the message for a box that does not answer. */
export async function transfer(path, noAnswer, options) {
  const response = await fetch(path, options).catch(() => Promise.reject(new Error(noAnswer)));
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  throw new Error(answer?.error?.plain ?? answer?.error?.message ?? `The box answered ${response.status}.`);
}

/** Fetched and not linked, so that a refusal is shown and never saved as if it were the file. */
export async function save(path, noAnswer) {
  const response = await transfer(path, noAnswer);
  const name = decodeURIComponent(response.headers.get("Content-Disposition").split("UTF-8''").pop());
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return { message: `Downloaded ${name}.` };
}
