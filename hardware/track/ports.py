"""Finds a serial port by its name or its USB id."""

import re

from hardware.faults import DeviceError

USB_ID = re.compile(r"[0-9a-f]{4}:[0-9a-f]{4}", re.IGNORECASE)
USUAL_IDS = ("2341:", "2a03:", "1a86:7523", "0403:6001", "10c4:ea60")
"""Arduino's own boards, and the CH340, FT232 and CP210x chips on their copies."""


def find_port(port: str) -> str:
    if port != "auto" and not USB_ID.fullmatch(port):
        return port
    from serial.tools.list_ports import comports

    wanted = USUAL_IDS if port == "auto" else (port.lower(),)
    ids = {each.device: f"{each.vid:04x}:{each.pid:04x}" for each in comports() if each.vid}
    found = [device for device, usb_id in ids.items() if usb_id.startswith(wanted)]
    if len(found) == 1:
        return found[0]
    listing = ", ".join(f"{device} ({usb_id})" for device, usb_id in sorted(ids.items()))
    problem = "several USB serial ports fit" if found else "no USB serial port fits"
    raise DeviceError(f'{problem} port = "{port}"; plugged in: {listing or "none"}', "unplugged")
