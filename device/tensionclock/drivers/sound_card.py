"""Finding the speaker's sound card, and opening that one alone."""

import errno
from typing import Any

from tensionclock.config.sections import Sound
from tensionclock.drivers.buses import SAMPLE_RATE, AudioDevice, Buses
from tensionclock.errors import UserError

AMPLIFIER = "MAX98357A"
DEFAULT = "default"
PERIOD_MS = 20
MA_BUSY = -19


class NoSuchCard(UserError):
    """No listed card has the name."""


def open_card(sound: Sound, buses: Buses) -> AudioDevice:
    """With no name set, prefer the amplifier: a Pi's default is HDMI or its headphone socket."""
    if sound.device is None and sound.i2s:
        try:
            return buses.audio(AMPLIFIER)
        except NoSuchCard:
            pass
    return buses.audio(None if sound.device == DEFAULT else sound.device)


def open_audio(name: str | None, backends: list[str]) -> AudioDevice:
    """Open a miniaudio device. Left to choose a backend, it would settle for a silent one."""
    import miniaudio

    allowed = [miniaudio.Backend[backend] for backend in backends]
    cards = _list_cards(allowed)
    found = "; ".join(title for title, _ in cards if title) or "none"
    remedy = f"set sound.device to part of another's name (found: {found})."
    matching = [card for title, card in cards if name and name.lower() in title.lower()]
    if name and not matching:
        raise NoSuchCard(f'No sound card is called "{name}". Plug it in, or {remedy}')
    for card in matching or [None]:
        try:
            return _open(card, allowed)
        except miniaudio.MiniaudioError as error:
            if MA_BUSY in error.args:
                raise OSError(errno.EBUSY, "another program holds its card") from error
            refusal = error
    which = f'The sound card "{name}"' if name else "The default sound card"
    raise UserError(
        f"{which} will not open. HDMI needs a monitor that is switched on. "
        f"Check that this user is in the audio group, or {remedy}"
    ) from refusal


def _list_cards(backends: list[Any]) -> list[tuple[str, Any]]:
    """Each card's name and id, with none of them opened.

    miniaudio's own `get_playbacks` opens them all, and raises if one refuses, as HDMI does with no
    monitor. An id is kept as it comes: ALSA's ":1,0" opens dmix, which lets the doctor share the
    card and keeps the amplifier's clock running, so that it does not click.
    """
    from miniaudio import Devices, MiniaudioError, ffi, lib

    devices = Devices(backends)  # It owns the list, so it must outlive the copying.
    infos, count = ffi.new("ma_device_info**"), ffi.new("ma_uint32*")
    result = lib.ma_context_get_devices(devices._context, infos, count, ffi.NULL, ffi.NULL)
    if result != lib.MA_SUCCESS:
        raise MiniaudioError("cannot list the sound cards", result)
    return [
        (ffi.string(info.name).decode(errors="replace"), ffi.new("ma_device_id*", info.id))
        for info in (infos[0][index] for index in range(count[0]))
    ]


def _open(card: Any, backends: list[Any]) -> AudioDevice:
    import miniaudio

    # Made in two steps, to close the context that a failed constructor leaves open.
    # That depends on how far the constructor gets, so miniaudio's version is bounded.
    device: Any = miniaudio.PlaybackDevice.__new__(miniaudio.PlaybackDevice)
    try:
        device.__init__(
            nchannels=1,
            sample_rate=SAMPLE_RATE,
            buffersize_msec=PERIOD_MS,
            device_id=card,
            backends=backends,
        )
    except Exception:
        device.close()
        raise
    opened: AudioDevice = device
    return opened
