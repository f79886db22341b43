"""The racetrack: a turntable on a stepper motor."""
