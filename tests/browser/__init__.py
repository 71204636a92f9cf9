"""A package, so that its tests share one Chromium, which closes after the last of them."""
