"""The touchscreen. `window.open_window` must run before any other module here is imported."""
