"""Finds each pupil's programs in a file, a folder or a zip archive.

`files` reads them, `pupils` and `names` tell whose they are, and `hand_ins` puts those together.
"""

from game.checker.submissions.class_list import read_class_list
from game.checker.submissions.files import BadInput, holds_many
from game.checker.submissions.hand_ins import NOTHING, HandIns, Submission, find_hand_ins

__all__ = ["NOTHING", "BadInput", "HandIns", "Submission", "find_hand_ins", "holds_many", "read_class_list"]
