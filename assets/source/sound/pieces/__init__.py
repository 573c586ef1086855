"""The music. Each module has a PIECE, written as sound.notation describes."""
