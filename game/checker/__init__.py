"""Checks a learner's own program against an exercise sheet.

`submissions` finds the files, `marking` starts a child process for each, and `worker` is that child.
"""
