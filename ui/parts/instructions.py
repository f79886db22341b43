"""What the guide says: the shopping list, and each step with its wires and its check.

A word in braces is one of `screen_words`, so that the guide names things as the screen does.
"""

from collections.abc import Mapping
from typing import NamedTuple

from appliance.base.i18n import N_, _
from ui.parts.design import MotorSizes
from ui.parts.render import View


class Purchase(NamedTuple):
    """A line of the shopping list."""

    amount: str
    what: str
    euros: int
    driver: str = ""
    """Set if only the motor with this driver needs it."""


class Step(NamedTuple):
    """One step of the build. Its picture shows the parts in `adds` above those in `onto`."""

    text: str
    check: str
    """What should then be seen or heard."""
    onto: tuple[str, ...] = ()
    adds: Mapping[str, float] = {}
    """Each part, with how far above its place it is drawn."""
    view: View = View(-25, 40)
    table: Mapping[str, str] = {}
    """Wires by their two ends, or choices on the screen."""
    driver: str = ""


def screen_words() -> dict[str, str]:
    labels = {
        "settings": _("Settings"),
        "check": _("Check the podium"),
        "wiring": _("Wiring and screen"),
        "parts": _("What is wired?"),
        "picture": _("The picture"),
        "cup": _("Cup"),
        "roll": _("Roll button"),
        "light": _("Light"),
        "sound": _("Sound"),
        "track": _("Track"),
        "gears": _("Gears"),
        "switch": _("Switch to ground"),
        "led": _("LED"),
        "amplifier": _("Amplifier"),
        "printed": _("Printed podium"),
        "down": _("down"),
        "speech": _("Speech"),
        "turn": _("Turn or stop"),
        "reverse": _("The other way"),
        "calibrate": _("Calibrate"),
    }
    return {key: _("“{label}”").format(label=label) for key, label in labels.items()}


def table_words() -> dict[str, str]:
    """The other words in braces, which only the steps' tables use."""
    return {
        "pin": _("Pi's pin"),
        "wire": _("Ribbon wire"),
        "supply": _("Motor's socket"),
        "red": _("Screen's red wire"),
        "black": _("Screen's black wire"),
    }


_SHOPPING = [
    Purchase(
        "1", N_("Raspberry Pi 4 or 5 with 2 GB, its own power supply, and a 32 GB microSD card"), 95
    ),
    Purchase("1", N_("Raspberry Pi Touch Display 2, 7 inch"), 70),
    Purchase("1", N_("Flat display cable (DSI) for your model of Pi, 30 cm"), 3),
    Purchase(
        "1", N_("USB-A extension, 30 cm, with a panel socket and its two screws, 30 mm apart"), 5
    ),
    Purchase("1", N_("MAX98357A amplifier board, with its pins and terminal soldered on"), 6),
    Purchase("1", N_("Round speaker, 40 mm across, at most 21 mm deep, 8 ohms, 2 W"), 3),
    Purchase("1", N_("Arcade button for a 30 mm hole, with a ring nut, at most 35 mm deep"), 3),
    Purchase("1", N_("28BYJ-48 motor, 5 V, with its ULN2003 board"), 4, "coils"),
    Purchase(
        "1",
        N_("NEMA 17 motor, 1.8°, with a lead; body at most 34 mm, flatted shaft 5 × 24 mm"),
        12,
        "step-dir",
    ),
    Purchase(
        "1",
        N_("TMC2209 driver, mini breadboard, 100 µF 35 V capacitor, 10 kilohm resistor"),
        8,
        "step-dir",
    ),
    Purchase(
        "1",
        N_("Sealed plug-in supply for the motor, {rating}, plug 5.5 × 2.1 mm, + in the middle"),
        8,
    ),
    Purchase(
        "1", N_("Socket for that plug, with red and black leads and a nut, for an 8 mm hole"), 1
    ),
    Purchase("2", N_("Ball bearing 6803ZZ, 17 × 26 × 5 mm. Not 2RS, whose rubber seals drag"), 5),
    Purchase("1", N_("Lever microswitch, Omron SS-5GL"), 2),
    Purchase("1", N_("Compression spring, 15 mm across, 30 mm long, of 1 mm wire"), 2),
    Purchase("1", N_("Bright 5 mm LED, and a resistor of 330 ohms"), 1),
    Purchase("1", N_("Ribbon of ten jumper wires, male to female, {ribbon} cm in one piece"), 4),
    Purchase("1", N_("Set of 20 cm jumper wires, with at least 20 of each of the three kinds"), 5),
    Purchase("{M3}", N_("Pan-head screw M3 × 10 mm"), 3),
    Purchase("{M2}", N_("Pan-head screw M2 × 12 mm"), 1),
    Purchase("{feet}", N_("Rubber foot, 16 × 7 mm, with a sunken hole for an M3 screw"), 3),
    Purchase(
        "1",
        N_(
            "Small cable ties, double-sided foam tape, 2.5 mm heat-shrink sleeve, thin card of 23 "
            "× 23 cm"
        ),
        5,
    ),
    Purchase("{grams} g", N_("PLA. A clear or pale one lets the Cup glow"), 12),
]

_BELOW, _BEHIND = View(-25, -35), View(160, 35)
_DESK = ("desk", "computer", "USB socket")
_PEDESTAL = ("pedestal", "switch", "lever")

_ON_THE_BENCH = [
    Step(
        N_(
            "Print test.stl before the rest. Press one bearing into its ring, and one onto its "
            "peg. Push the motor's shaft into the middle hole, and drive an M3 and an M2 screw "
            "into the holes beside it. Take them all out again."
        ),
        N_(
            "Each goes in by hand and does not wobble. If one is tight, lower the slicer's XY size "
            "compensation by 0.05 mm and try again; if loose, raise it. Print the other parts with "
            "the setting that fits."
        ),
        adds={"test": 0},
    ),
    Step(
        N_(
            "On a computer, write Raspberry Pi OS Lite (64-bit) to the SD card with Raspberry Pi "
            "Imager 2. Give it a user name, a password and your Wi-Fi. Download the whole "
            "Pitboard project from its web page, with Code and Download ZIP. That is not "
            "podium.zip. Put the card in again, and copy that ZIP to the drive bootfs. Copy the "
            "file vendor-data from inside the ZIP there too."
        ),
        N_("The drive bootfs holds the ZIP and vendor-data, among its own files."),
    ),
    Step(
        N_(
            "Screw four feet under the desk with M3 screws. Every screw cuts its own thread, so "
            "stop when it is snug."
        ),
        N_("The desk stands without rocking."),
        ("desk",),
        {"desk feet": -20, "desk foot screws": -40},
        _BELOW,
    ),
    Step(
        N_(
            "Fix the Pi on its pillars with four M2 screws. Screw the USB extension's socket "
            "inside the right wall, and plug its other end into the Pi. Push the SD card in "
            "through the slit in that wall, with its contacts up."
        ),
        N_("The card's end shows in the slit, and the Pi's power socket in the back wall."),
        ("desk",),
        {"computer": 40, "computer screws": 70, "USB socket": 0},
    ),
    Step(
        N_(
            "Join the screen to the Pi's DISP socket with the 30 cm flat cable. Its contacts face "
            "away from the screen, and towards the Pi's USB ports. Plug the screen's power lead "
            "into J1, and lengthen it with two jumper wires. Lay the screen on the desk's ledges; "
            "lift it aside whenever you wire something."
        ),
        N_(
            "Plug in the Pi, and leave the power on. The screen shows the installation, which "
            "needs the internet. The Pi restarts, and Pitboard's first page appears. If it stops, "
            "the screen and pitboard-install.txt on the card say why."
        ),
        table={"{red}": "{pin} 2", "{black}": "{pin} 6"},
    ),
    Step(
        N_(
            "Touch the gear for {settings}, then {check}, {wiring} and {parts}. Answer the "
            "parents' question on the way. Choose as in the table. Skip the trials that follow, "
            "since nothing is wired yet."
        ),
        N_(
            "Your choices are lit. If the picture is upside down, turn it with {picture}. The "
            "checks below are on the page {check}."
        ),
        table={
            "{cup}": "{switch}",
            "{roll}": "{switch}",
            "{light}": "{led}",
            "{sound}": "{amplifier}",
            "{track}": "{motor}",
            "{gears}": "{printed}",
        },
    ),
    Step(
        N_(
            "Cut one plug off each of four female jumper wires. Solder two of them to the roll "
            "button, and two to the speaker. Fix the button in the bezel with its nut. Lay the "
            "speaker in its ring, and fix the strap with two M3 screws."
        ),
        N_("The speaker does not rattle. If it does, pad the strap with foam tape."),
        ("bezel",),
        {"roll button": 0, "speaker": -30, "strap": -50, "strap screws": -70},
        View(170, -30),
    ),
    Step(
        N_(
            "Lay the bezel beside the desk. Wire the roll button, and the amplifier with five "
            "jumper wires. Cut the plugs off the speaker's wires, and screw those into the "
            "amplifier's terminal, either way round. GAIN and SD stay free."
        ),
        N_("{roll} shows {down} while you press it, and {speech} makes the speaker talk."),
        table={
            "{roll}": "{pin} 13, 14",
            "BCLK, VIN": "{pin} 12, 4",
            "LRC, DIN, GND": "{pin} 35, 40, 39",
        },
    ),
    Step(
        N_(
            "Number the ribbon's wires from one edge, peel off the tenth, and part the rest for 25 "
            "cm at both ends. Feed the male plugs out through the desk's left slot, one by one, "
            "and leave 30 cm inside. Cut a male-to-female jumper wire in two, solder the 330 ohm "
            "resistor between the halves, and sleeve it. It goes between wire 2 and the Pi."
        ),
        N_(
            "Hold the far ends of 1 and 3 to the microswitch's NO and C: {cup} shows {down} while "
            "you press the lever. Hold 2 to the LED's long leg and 4 to its short one: {light} "
            "turns it on. Then tape over each of those four ends."
        ),
        table={"{wire} 1, 3": "{pin} 11, 9", "{wire} 2, 4": "{pin} 32, 34"},
    ),
    Step(
        N_(
            "Cut one plug off each of three female jumper wires. Solder one to the red lead (+) "
            "of the motor's socket, and two to its black lead (-). Sleeve the joints. Fix the "
            "socket in the desk's back wall, and wire the ULN2003 board."
        ),
        N_(
            "With both supplies in, {turn} makes the board's four lamps glow for some seconds. "
            "Then they go out."
        ),
        table={
            "IN1, IN2, IN3, IN4": "{pin} 15, 16, 18, 22",
            "{supply} +, -": "ULN2003 +, -",
            "{supply} -": "{pin} 20",
        },
        driver="coils",
    ),
    Step(
        N_(
            "Plug the motor into the board, note which colour meets which pin, and unplug it. Put "
            "ribbon wires 5 to 9 on those five pins, and push their far ends into the motor's "
            "plug, so that each colour gets the same pin as before."
        ),
        N_("{turn} turns the shaft half round. If it only hums, two of the wires are swapped."),
        driver="coils",
    ),
    Step(
        N_(
            "Solder halved jumper wires with male plugs to the motor's socket: its red lead is +. "
            "Sleeve the joints, and fix the socket in the desk's back wall. Wire the TMC2209 on "
            "the breadboard, with no motor yet. MS1 and MS2 stay free. Then set its current: with "
            "both supplies in, measure from GND to its small screw, and turn that screw."
        ),
        N_(
            "The meter reads 0.56 V. That is 0.4 A on a board with R110 resistors; for another, go "
            "by its own sheet."
        ),
        table={
            "STEP, DIR, EN": "{pin} 16, 18, 29",
            "VIO, GND": "{pin} 17, 20",
            "10 k": "EN, VIO",
            "{supply} +, -": "VM, GND",
            "100 µF +, -": "VM, GND",
        },
        driver="step-dir",
    ),
    Step(
        N_(
            "Unplug both supplies: plugging a motor in or out can destroy a live driver. Join "
            "ribbon wires 5 to 8 to the driver's four motor pins, in their order, with jumper "
            "wires. Push the far ends into the motor's lead: 5 and 6 to one coil, 7 and 8 to the "
            "other. Two wires are one coil if the shaft turns stiffly while they touch."
        ),
        N_("{turn} turns the shaft twice round. If it only shakes, the coils are mixed up."),
        driver="step-dir",
    ),
]

_MOTOR = ("base", "motor", "bracket", "shaft", "motor screws")

_PUTTING_TOGETHER = [
    Step(
        N_("Screw five feet under the base with M3 screws."),
        N_("The base stands without rocking."),
        ("base",),
        {"base feet": -20, "base foot screws": -40},
        _BELOW,
    ),
    Step(
        N_(
            "Leave both supplies out until the next step's check. Take the ribbon off the motor, "
            "and note which wire went where. Fix the motor with M3 screws, as in the picture."
        ),
        N_("The motor's shaft is in line with the post and the slot in the wall."),
        ("base",),
        {"motor": 45, "shaft": 45, "bracket": 65, "motor screws": 90},
    ),
    Step(
        N_(
            "Feed 27 cm of the ribbon in through the base's slot, and fix it to the little bridge "
            "with a cable tie. Cut the plugs off wires 1 to 4, and push those into the foot of the "
            "post and out at its top. Join the motor again, wrap that joint in tape, and tape it "
            "and all slack to the floor. Press the gear on, as far as it goes."
        ),
        N_(
            "A tug on the ribbon moves nothing inside. {turn} turns the gear, and it touches no "
            "wire."
        ),
        _MOTOR,
        {"gear": 40, "plugs": 0},
    ),
    Step(
        N_(
            "Press a bearing into each side of the track's hub. Glue the racetrack from the end "
            "of this guide to thin card, and cut it out with its hole."
        ),
        N_("Both bearings are level with the plastic."),
        ("track",),
        {"lower bearing": -35, "upper bearing": 0},
        _BELOW,
    ),
    Step(
        N_(
            "Lead the four wires through the bearings. Lower the track over the post, and turn it "
            "a little until the teeth meet."
        ),
        N_(
            "{track}, under {wiring}, makes a quarter turn with no scraping. If it goes "
            "anticlockwise, touch {reverse}."
        ),
        (*_MOTOR, "gear"),
        {"track": 110, "upper bearing": 110},
        View(-25, 22),
    ),
    Step(
        N_(
            "Lead the wires up through the pedestal, and push it onto the post, with its slanting "
            "hole over the hole in the post. Fix it there with one M3 screw. Slip the racetrack "
            "over it, and glue that to the track with an even gap all round."
        ),
        N_("The pedestal cannot be turned or lifted, and it does not touch the racetrack."),
        ("base", "track"),
        {"pedestal": 45, "post screw": 45},
    ),
    Step(
        N_(
            "Cut off wires 1 and 3, 3 cm above the pedestal, and solder them to the switch's NO "
            "and C. Lower the switch into its pocket: seen from the two small holes, its hinge is "
            "on the right. Fix it through them with M2 screws. Lay both wires in the groove, and "
            "push their slack down the post."
        ),
        N_("{cup} shows {down} only while you press the lever."),
        ("pedestal",),
        {"switch": 40, "lever": 40, "switch screws": 0},
        _BEHIND,
    ),
    Step(
        N_(
            "Lead wires 2 and 4 up through the spring and the plunger, and put both in place: the "
            "plunger fits one way only. Cut the wires off 3 cm above it, and slide sleeves on. "
            "Solder 2 to the LED's long leg and 4 to its short one, one leg at a time, each cut "
            "to 1 cm. Push the slack down, and seat the LED in the plunger's top."
        ),
        N_("{light} turns the LED on."),
        _PEDESTAL,
        {"spring": 34, "plunger": 46, "light": 70},
        _BEHIND,
    ),
    Step(
        N_("Hold the plunger down, and fix the collar with three M3 screws."),
        N_("The plunger clicks before it stops, and rises by itself."),
        (*_PEDESTAL, "plunger", "light"),
        {"collar": 38, "collar screws": 62},
    ),
    Step(
        N_("Fix the Cup from inside with two M3 screws."),
        N_("{cup} shows {down} when you press the Cup, also at its rim, and not when you let go."),
        (*_PEDESTAL, "plunger", "light", "collar"),
        {"cup": 25, "cup screws": 90},
    ),
    Step(
        N_(
            "Tie the ribbon to the desk's little bridge. Stick the motor's board and the amplifier "
            "to the floor on the left, with foam tape. Lay the screen on its ledges, and check "
            "that no wire is pinched. Fix the bezel with four M3 screws. If the glass can move, "
            "put foam tape under it."
        ),
        N_("Everything on {check} still works, and no plug or bare wire can be reached."),
        (*_DESK, "power socket"),
        {"boards": 0, "screen": 70, "bezel": 130, "roll button": 130, "bezel screws": 155},
        View(-35, 20),
    ),
    Step(
        N_(
            "Touch {calibrate}, and follow its three steps. Then put the podium in its place, as "
            "page 1 says, and tape the ribbon flat to the table. For backups, plug a USB stick "
            "into the desk's side. For an update, switch off, draw out the SD card with a "
            "fingernail or tweezers, and copy the newer ZIP to bootfs."
        ),
        N_("{turn} turns the track exactly once round. Start a Piston Cup race!"),
    ),
]


def shopping(motor: MotorSizes) -> list[Purchase]:
    return [purchase for purchase in _SHOPPING if purchase.driver in ("", motor.driver)]


def chapters(motor: MotorSizes) -> dict[str, list[Step]]:
    """The steps for that motor, under their headings."""
    every = {
        _("On the bench"): _ON_THE_BENCH,
        _("Putting it together"): _PUTTING_TOGETHER,
    }
    return {
        heading: [step for step in steps if step.driver in ("", motor.driver)]
        for heading, steps in every.items()
    }
