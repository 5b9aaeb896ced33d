"""Rooms, where a class plays together: their rules, their storage and their reports.

Importing the rules does not load SQLAlchemy. That waits until a room is first used.
"""
