"""Finds each pupil's programs in a file, a folder or a zip archive.

`files` reads them, `pupils` and `names` tell whose they are, and `hand_ins` puts those together.
"""
