// The console's line to the box: the GM view in, commands out.

import { command, get, requestId } from "../lib/api.js";
import { connect } from "../lib/live.js";
import { preloaded } from "../lib/page.js";
import { useEffect, useMemo, useState } from "../lib/preact.js";
import { toast } from "./toasts.js";

const LIVE = "/api/gm/live";
const PROBE = "/api/gm/state";

const TAP_LIFE_MS = 10_000;
const ANSWER_MS = 3000;
const RESEND_MS = 400;
const ECHO_MS = 2000;

const OFFLINE = "The box is out of reach, so that was not sent.";
const STALE = "The box was too slow to answer, so that was not sent.";
const UNSURE = "The box did not answer. See whether that happened before you try again.";

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** The box runs one request_id once, so a lost answer is safe to ask for again. */
async function deliver(type, fields, expires, campaign) {
  const request = { request_id: requestId(), ...fields };
  let tried = false;
  // By the wall clock, which unlike a timer runs on while the phone sleeps.
  while (Date.now() < expires) {
    try {
      return await command(type, request, ANSWER_MS, { "Campaign-Id": campaign });
    } catch (error) {
      if (error.status !== 0) throw error;
    }
    tried = true;
    await pause(RESEND_MS);
  }
  throw Object.assign(new Error(tried ? UNSURE : STALE), { status: 0 });
}

function openLink(showView, showStatus) {
  let status;
  let latest = preloaded(LIVE);
  let heard = 0;
  let queue = Promise.resolve();

  const socket = connect(LIVE, {
    probe: PROBE,
    onStatus(now) {
      // A hiccup must not take the pairing code off the screen.
      if (status !== "unpaired" || now === "live") showStatus((status = now));
    },
    onMessage(view) {
      heard += 1;
      showView((latest = view));
    },
  });

  // A page with no view in it is probably unpaired. Asking now is quicker than a refused socket.
  if (!preloaded(LIVE)) {
    get(PROBE).catch((error) => error.status === 401 && !status && showStatus((status = "unpaired")));
  }

  /** The socket should bring every change. If it misses this one, it is dead. */
  function expectEcho(view, heardBefore) {
    if (heard !== heardBefore || JSON.stringify(view) === JSON.stringify(latest)) return;
    showView((latest = view));
    setTimeout(() => heard === heardBefore && socket.reopen(), ECHO_MS);
  }

  async function run(type, fields, expires, campaign) {
    const heardBefore = heard;
    try {
      const reply = await deliver(type, fields, expires, campaign);
      expectEcho(reply.state, heardBefore);
      return reply;
    } catch (error) {
      toast(error.message);
      if (error.status === 0 || error.status === 401 || error.code === "other_campaign") socket.reopen();
      return null;
    }
  }

  /** Resolves to the reply, or to null once the error is shown. Taps arrive in their order. */
  async function send(type, fields = {}) {
    if (status === "offline") {
      toast(OFFLINE);
      return null;
    }
    const expires = Date.now() + TAP_LIFE_MS;
    const campaign = latest.campaign_id;
    queue = queue.then(() => run(type, fields, expires, campaign));
    return queue;
  }

  return { send, reopen: socket.reopen, close: socket.close };
}

export function useLink() {
  const [view, showView] = useState(preloaded(LIVE));
  const [status, showStatus] = useState("connecting");
  const link = useMemo(() => openLink(showView, showStatus), []);
  useEffect(() => link.close, []);
  return { view, status, ...link };
}
