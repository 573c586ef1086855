"""What the stages share. Colours come in as short ramps, so a place or a distance is a choice of ramps."""
