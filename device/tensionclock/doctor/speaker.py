"""The speaker's sound card."""

import errno
import re
from contextlib import closing

from tensionclock.doctor.facts import BoxFacts
from tensionclock.doctor.findings import Finding, Findings, found, passed
from tensionclock.drivers.sound import cannot_play
from tensionclock.drivers.sound_card import AMPLIFIER, NoSuchCard
from tensionclock.drivers.speaker import Speaker
from tensionclock.errors import UserError

I2S_CARD = re.compile("max98357|hifiberry|voicehat|i2s", re.IGNORECASE)


def sound(facts: BoxFacts) -> Findings:
    config, cards, file = facts.config.sound, facts.cards, facts.boot_file
    if config.output != "speaker":
        yield passed(f'No sound card is needed: sound.output is "{config.output}".')
        return
    amplifiers = [card for card, about in cards.items() if I2S_CARD.search(card + about)]
    chosen = config.device or AMPLIFIER in cards or facts.machine.read("/etc/asound.conf")
    if config.i2s and not amplifiers:
        yield found("i2s-off", line="dtoverlay=max98357a,no-sdmode", file=file)
        if "max98357a" in facts.boot:
            yield found("reboot-needed", bus="I2S", file=file)
    elif config.i2s and not chosen and (first := next(iter(cards))) not in amplifiers:
        yield found("sound-elsewhere", first=first, card=cards[amplifiers[0]].split(" - ")[-1])
    elif not facts.playing:
        yield _play_silence(facts)


def _play_silence(facts: BoxFacts) -> Finding:
    """With the driver's own code. A running box shares the card, through dmix."""
    devices, user = list(facts.machine.path("/dev/snd").glob("pcm*p")), facts.machine.current_user()
    if devices and not any(user.may_write(device) for device in devices):
        return found("needs-sudo", what="the sound card")
    names = ", ".join(facts.cards) or "none"
    try:
        with closing(Speaker(facts.config, facts.machine.buses)) as speaker:
            speaker.warm()
    except NoSuchCard:
        return found("sound-card-missing", wanted=f'"{facts.config.sound.device}"', found=names)
    except Exception as error:
        if getattr(error, "errno", None) == errno.EBUSY and facts.running_boxes:
            return found("box-running", what="the sound card")
        why = error if isinstance(error, UserError) else cannot_play(error)
        return found("sound-unopened", why=why)
    return passed(f"The speaker's card opens. Cards: {names}.")
