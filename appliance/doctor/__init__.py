"""Checks the configuration and each device, and says how to mend what fails."""
