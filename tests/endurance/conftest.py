# Kivy has to be set up before any test module imports a widget.
import tests.ui.touch.glass  # noqa: F401
