import pytest

from hardware import displays


@pytest.mark.parametrize(
    ("brightest", "share", "level"), [(255, 0.2, 51), (31, 1, 31), (1, 0.2, 1)]
)
def test_the_backlight_dims_but_never_goes_out(tmp_path, monkeypatch, brightest, share, level):
    monkeypatch.setattr(displays, "BACKLIGHTS", tmp_path)
    (tmp_path / "unreadable").mkdir()
    (tmp_path / "panel").mkdir()
    (tmp_path / "panel/max_brightness").write_text(f"{brightest}\n")
    displays.set_backlight(share)
    assert (tmp_path / "panel/brightness").read_text() == str(level)
