"""Any command that a GM might give."""

from hypothesis import strategies as st


def named(type, **fields):
    return st.fixed_dictionaries({"type": st.just(type), **fields})


keys = st.sampled_from(["torch", "ward"])

dice_commands = st.one_of(
    named("add", count=st.integers(1, 14)),
    named("add_and_roll", count=st.integers(1, 8)),
    named("roll"),
    named("clear"),
    named("pass_time", minutes=st.integers(1, 4000)),
    named("set_dice", count=st.integers(0, 5)),
    named("set_mode", mode=st.sampled_from(["pool", "time", "clock", "time", "overflow"])),
    named("set_scale", scale=st.sampled_from(["minutes", "hours", "days", "daily", "delve"])),
    named("configure", roll_twice=st.booleans()),
    named("add_effect", effect=keys, name=keys, amount=st.integers(1, 30), unit=st.just("hours")),
    named(
        "add_effect",
        effect=keys,
        name=keys,
        amount=st.integers(1, 30),
        unit=st.sampled_from(["dice", "minutes", "days"]),
        hidden=st.booleans(),
        light=st.booleans(),
    ),
    named("start_preset", preset=st.sampled_from(["torch", "spell"])),
    named("pass_days", count=st.integers(1, 3)),
    named("set_place", name=st.sampled_from([None, "Town", "Dungeon"])),
    st.sampled_from(["pause", "resume", "resume", "reveal", "dismiss"]).flatmap(named),
    st.sampled_from(["bring_back", "until_dawn"]).flatmap(named),
)
history_commands = named("undo") | named("redo")
