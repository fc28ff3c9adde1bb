"""Waiting on the weight sensor, by what it has read and not by the clock."""

from tensionclock.sensing.detector import WARM_UP_S

_FOLLOW = """([seconds, kind]) => new Promise((done, fail) => {
    const socket = new WebSocket(`ws://${location.host}/api/gm/scale/live`);
    setTimeout(() => fail(new Error("The sensor never read that.")), 60_000);
    let history = true, first;
    socket.onmessage = ({ data }) => {
        const { points, marks } = JSON.parse(data);
        const fresh = history ? [] : points.map(([at]) => at);
        history = false;
        first ??= fresh[0];
        if (fresh.at(-1) - first >= seconds && (!kind || marks.some((it) => it.kind === kind))) {
            socket.close();
            done();
        }
    };
})"""


def wait_for_a_still_sensor(page):
    """The detector drops its first readings, and then needs a weight to measure from."""
    page.evaluate(_FOLLOW, [WARM_UP_S + 1, None])


def wait_for_a_verdict(page, kind):
    """Until the detector has made an event of this kind."""
    page.evaluate(_FOLLOW, [0, kind])
