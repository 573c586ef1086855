"""Reads and writes art in the forms that editors use: PNG strips, Aseprite's sprite sheets and GIMP's palettes."""
