"""Draws previews with Pillow. Only `previews/pictures.py` imports this, when the first picture is needed."""
