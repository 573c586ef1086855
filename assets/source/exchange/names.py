"""Turns the names that artists give to files, tags and slices into ids."""

import re
import unicodedata


def as_id(name: str) -> str:
    """'Walk Down' is walk_down, and 'Muiraquitã' is muiraquita."""
    letters = ''.join(letter for letter in unicodedata.normalize('NFKD', name) if not unicodedata.combining(letter))
    return re.sub(r'[\s-]+', '_', letters.strip().lower())
