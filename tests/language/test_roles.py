import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Drain water trap.", "drain object=water trap"),
        ("Remove two bolts from the pump.", "remove object=bolt source=pump"),
        ("Take off the guard.", "remove object=guard"),
        ("Take the guard off.", "remove object=guard"),
        ("Take the guard off the saw.", "remove object=guard source=saw"),
        ("Take the rag from the shelf.", "take object=rag source=shelf"),
        ("Pick up the mallet.", "take direction=up object=mallet"),
        ("Pull the fuse out of its holder.", "remove object=fuse source=holder"),
        ("Pull the lever away from the wall.", "pull object=lever source=wall"),
        ("Pry off the hub cap.", "pry object=hub cap"),
        ("Turn on the fan.", "switch_on object=fan"),
        ("Turn switch A on.", "switch_on object=switch a"),
        ("Keep the trigger pressed.", "hold object=trigger"),
        ("Keep hold of the lid.", "hold object=lid"),
        ("Turn the fan off.", "switch_off object=fan"),
        ("Turn the knob on the console.", "turn location=console object=knob"),
        ("Put the guard back.", "install object=guard"),
        ("Set the guard aside.", "put_aside object=guard"),
        ("Set the guard on the shelf.", "put destination=shelf object=guard"),
        ("Hold down PB-9.", "hold object=pb-9"),
        ("Slide the collar onto the shaft.", "install destination=shaft object=collar"),
        ("Push the hatch closed.", "close object=hatch"),
        ("Jack up the trailer.", "lift direction=up object=trailer"),
        ("Put some grease on the hinge.", "apply destination=hinge object=grease"),
        ("Drop the shim in the recess on top of the saddle.", "put destination=recess object=shim"),
        ("Carry the tin on the shelf to the bench.", "carry destination=bench location=shelf object=tin"),
        ("Give me the rag.", "carry destination=me object=rag"),
        ("Go to the lathe.", "go destination=lathe"),
        ("Look at the meter.", "inspect object=meter"),
        ("Lift up on the latch.", "lift direction=up object=latch"),
        ("Turn the selector to 4.", "set object=selector state=4"),
        ("Move the lever to the UP position.", "set object=lever state=up"),
        ("Set toggle K to on.", "set object=toggle k state=on"),
        ("Turn the selector from OFF to AUTO.", "set initial_state=off object=selector state=auto"),
        ("Flip the switch up.", "press object=switch"),
        ("Turn the knob to the left.", "turn direction=left object=knob"),
        ("Rotate the ring 90 degrees anti-clockwise.", "turn direction=counterclockwise extent=90 degrees object=ring"),
        ("Torque the nut to 30 N·m (22 lb-ft).", "tighten object=nut state=30 n·m"),
        ("Hand-tighten the cap.", "tighten manner=by hand object=cap"),
        ("Hand tighten the cap.", "tighten manner=by hand object=cap"),
        ("Hand screw the cap on.", "fasten manner=by hand object=cap"),
        ("Re-insert the fuse.", "install object=fuse"),
        ("Carefully re-install the lens.", "install manner=carefully object=lens"),
        ("Loosen the nut with a spanner.", "loosen instrument=spanner object=nut"),
        ("Fasten the strip with six screws.", "fasten fastener=screw object=strip"),
        ("Fasten the strip with a screwdriver.", "fasten instrument=screwdriver object=strip"),
        ("Fill the sump with oil.", "pour material=oil object=sump"),
        ("Remove the can with the blue stripe.", "remove feature=blue stripe object=can"),
        ("Lift the motor with a helper.", "lift companion=helper object=motor"),
        ("With the guard removed, inspect the belt.", "inspect condition=guard object=belt"),
        ("Remove the cable guide.", "remove object=cable guide"),
        ("Take your time.", "none object=time"),
        ("Frobnicate the widget.", "? object=widget"),
        ("Passivate in acid.", "? location=acid"),
        ("Drain as much of the oil as possible.", "drain object=oil"),
        ("Frobnicate widget.", "? object=widget"),
        ("UNPLUG THE LEAD FROM THE PUMP.", "disconnect object=lead source=pump"),
    ],
)
def test_a_command_gets_its_meaning_and_roles(commands, text, expected):
    assert commands(text) == [expected]


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("Wait 30 seconds.", 30),
        ("Hold the button for five seconds.", 5),
        ("Wait for 2 to 3 minutes.", 180),
        ("Let the motor cool for 1 hour.", 3600),
    ],
)
def test_a_time_is_given_in_seconds(parse, text, seconds):
    assert parse(text).frames[0].roles["time"][0].seconds == seconds


@pytest.mark.parametrize(
    ("verb", "meaning"),
    {
        "put": "put",
        "turn": "turn",
        "rotate": "turn",
        "open": "open",
        "close": "close",
        "move": "move",
        "put on": "install",
        "put aside": "put_aside",
        "put down": "put",
        "put out": "switch_off",
        "turn on": "switch_on",
        "turn off": "switch_off",
        "turn up": "increase",
        "turn down": "decrease",
        "turn out": "switch_off",
        "turn over": "turn_over",
        "open up": "open",
        "close down": "close",
    }.items(),
)
def test_the_panel_verbs_take_their_particle_on_either_side(commands, verb, meaning):
    word, _, particle = verb.partition(" ")
    assert commands(f"{verb} the unit.") == commands(f"{word} the unit {particle}.") == [f"{meaning} object=unit"]
