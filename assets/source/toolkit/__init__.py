"""What every picture is made with: the palette, pixel helpers, the rig renderer and the atlas writer."""
