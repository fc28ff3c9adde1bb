"""Commands to the engine itself. None of them is a step that undo can take back."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tensionclock.rules.command import Command
from tensionclock.rules.effects import MAX_EFFECTS
from tensionclock.rules.settings import MAX_NOTE
from tensionclock.rules.words import Key, KnownName, Name

Audience = Literal["table", "gm"]
Brightness = Annotated[int, Meta(ge=5, le=100)]
Volume = Annotated[int, Meta(ge=0, le=100)]


class Device(Struct, frozen=True):
    """The box's own settings, which the menu can change. Brightness and volume are percentages."""

    brightness: int = 60
    volume: int = 80
    calm: bool = False
    screen_faces: Audience = "table"


class Undo(Command, frozen=True, tag="undo"):
    """Take back one command; with `public`, the last public one and any private ones after it."""

    public: bool = False


class Redo(Command, frozen=True, tag="redo"):
    """Bring back one command with the same faces; with `public`, as far as a public undo went."""

    public: bool = False


class SetDevice(Command, frozen=True, tag="set_device"):
    """Change the box's settings. Those left out stay as they are."""

    brightness: Brightness | None = None
    volume: Volume | None = None
    calm: bool | None = None
    screen_faces: Audience | None = None


class MarkSeen(Command, frozen=True, tag="mark_seen"):
    """The GM has seen that these hidden effects ran out."""

    effects: Annotated[tuple[Key, ...], Meta(max_length=MAX_EFFECTS)]


class SetNote(Command, frozen=True, tag="set_note"):
    """Keep a note of the GM's own in the campaign, which the console shows when play resumes."""

    text: Annotated[str, Meta(max_length=MAX_NOTE)]


class NewCampaign(Command, frozen=True, tag="new_campaign"):
    """Start a campaign, and open it."""

    name: Name


class OpenCampaign(Command, frozen=True, tag="open_campaign"):
    """Put this campaign away and take up another."""

    name: KnownName


class RenameCampaign(Command, frozen=True, tag="rename_campaign"):
    """Rename the open campaign."""

    name: Name


class DeleteCampaign(Command, frozen=True, tag="delete_campaign"):
    """Delete a campaign that is not open, for good."""

    name: KnownName
