"""The game's pixel fonts: typed glyphs, composed accents and the TrueType writer."""
