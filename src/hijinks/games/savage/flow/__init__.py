"""How rolls, the montage and a heist move on, whichever move set them going."""
