"""How people reach Pitboard: the command line, the touchscreen, the Cup and paper."""
