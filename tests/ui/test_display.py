import pytest

from hardware import displays
from hardware.displays import Panel, find_display, find_panel, wait_for_display
from ui.touch.window import rotation_for


@pytest.fixture
def connect(tmp_path, monkeypatch):
    monkeypatch.setattr(displays, "DRM", tmp_path)
    for name in ("DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)

    def connect(name, modes="800x480\n", status="connected"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "status").write_text(f"{status}\n")
        (tmp_path / name / "modes").write_text(modes)

    return connect


def test_the_panel_is_found_among_connectors_that_show_nothing(connect):
    connect("card0-HDMI-A-1", status="disconnected")
    connect("card0-HDMI-A-2", modes="")
    connect("card0-Writeback-1")
    assert find_panel() is None
    connect("card2-DSI-1", "720x1280\n640x480\n")
    assert find_panel() == Panel(2, 720, 1280)


def test_an_interlaced_television(connect):
    connect("card1-HDMI-A-1", "1920x1080i\n")
    assert find_panel() == Panel(1, 1920, 1080)


@pytest.mark.parametrize(
    ("environment", "panel", "driver"),
    [
        ({}, False, None),
        ({}, True, "kmsdrm"),
        ({"DISPLAY": ":0"}, True, "x11"),
        ({"SDL_VIDEODRIVER": "kmsdrm", "DISPLAY": ":0"}, False, None),
        ({"SDL_VIDEODRIVER": "wayland", "DISPLAY": ":0"}, False, "x11"),
        ({"SDL_VIDEODRIVER": "offscreen"}, False, "offscreen"),
    ],
)
def test_nothing_is_drawn_offscreen_unasked(connect, monkeypatch, environment, panel, driver):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    if panel:
        connect("card0-DSI-1")
    assert find_display() == driver


@pytest.mark.parametrize(("appears", "driver", "waited"), [(3, "kmsdrm", 3), (11, None, 10)])
def test_waiting_for_a_display(connect, appears, driver, waited):
    slept = []

    def sleep(seconds):
        slept.append(seconds)
        if sum(slept) == appears:
            connect("card0-DSI-1")

    assert wait_for_display(10, lambda: sum(slept), sleep) == driver
    assert sum(slept) == waited


def test_only_a_portrait_panel_is_turned_by_itself():
    turns = (0, 90, 180, 270)
    assert tuple(rotation_for(Panel(0, 800, 480), turn) for turn in turns) == turns
    assert [rotation_for(Panel(0, 720, 1280), turn) for turn in turns] == [90, 90, 270, 270]


@pytest.mark.parametrize(("hdmi", "dsi"), [(0, 1), (1, 0), (2, 1)])
def test_a_pi_5_uses_its_touch_panel_whatever_the_cards_numbers(connect, hdmi, dsi):
    connect(f"card{hdmi}-HDMI-A-1", "1920x1080\n")
    connect(f"card{dsi}-DSI-2", "720x1280\n")
    assert find_panel() == Panel(dsi, 720, 1280)
    assert not displays.is_touch_panel_passed_over()


def test_on_a_pi_4_the_page_fits_the_display_that_sdl_will_take(connect, tmp_path):
    connect("card1-HDMI-A-2", "1920x1080\n")
    connect("card1-DSI-1", "720x1280\n")
    assert find_panel() == Panel(1, 1920, 1080)
    assert displays.is_touch_panel_passed_over()
    (tmp_path / "card1-HDMI-A-2/connector_id").write_text("48\n")
    (tmp_path / "card1-DSI-1/connector_id").write_text("32\n")
    assert find_panel() == Panel(1, 720, 1280)
