"""The things that are neither actor nor backdrop: the die, effects, magic items and the furniture of the tally."""
