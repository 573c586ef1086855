"""Frames, controls, icons, the duel's gauges and the logo."""
