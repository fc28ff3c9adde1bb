// Calls to the box. A failure is an ApiError whose message can be shown as it is.

const PATIENCE_MS = 8000;
const UPLOAD_PATIENCE_MS = 120_000;

class ApiError extends Error {
  /** `status` is 0 when the box did not answer. */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

const isRaw = (body) => body instanceof Blob || typeof body === "string";

function packed(body, headers) {
  if (body === undefined) return {};
  if (isRaw(body)) return { body };
  return { headers: { "Content-Type": "application/json", ...headers }, body: JSON.stringify(body) };
}

/** A Blob or a string is sent as it is, and given longer; any other body is sent as JSON. */
async function call(method, path, body, patience = isRaw(body) ? UPLOAD_PATIENCE_MS : PATIENCE_MS, headers = {}) {
  let response, answer;
  try {
    const signal = AbortSignal.timeout(patience);
    response = await fetch(path, { method, cache: "no-store", signal, ...packed(body, headers) });
    // An answer that breaks off half way is no answer.
    const text = await response.text();
    answer = response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
  } catch {
    throw new ApiError(0, "offline", "The box did not answer. Check that it is running.");
  }
  if (response.ok) return answer;
  const { code = "failed", message = `The box answered ${response.status}.`, plain } = answer?.error ?? {};
  throw new ApiError(response.status, code, plain ?? message);
}

export const get = (path) => call("GET", path);
export const getLarge = (path) => call("GET", path, undefined, UPLOAD_PATIENCE_MS);
export const put = (path, body) => call("PUT", path, body);
export const post = (path, body) => call("POST", path, body);
export const del = (path) => call("DELETE", path);

/** Run one command. Pass an earlier `request_id` among the fields to send it again safely. */
export function command(type, fields = {}, patience = PATIENCE_MS, headers = {}) {
  return call("POST", "/api/commands", { request_id: requestId(), ...fields, type }, patience, headers);
}

export function requestId() {
  // crypto.randomUUID is missing on plain HTTP, which is how phones reach the box.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
