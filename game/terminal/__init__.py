"""The two guessing games as dialogues of `input` and `print`."""
