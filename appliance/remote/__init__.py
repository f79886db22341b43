"""All that a front end can ask of the appliance."""
