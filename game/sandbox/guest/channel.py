"""The guest's end of the conversation with the host: a JSON object to a line.

A line that starts with TELL needs no answer. After one that starts with ASK, the guest waits for a line.
The mark is followed by the fuel that the step has used so far, a space and the object.
"""

import json
from collections.abc import Callable
from typing import Any

TELL = "!"
ASK = "?"
END_OF_RUN = '{"do": "end"}'
LONGEST_LINE = 2**20

# For each step: from one typed line or call to the next.
MOST_BYTES_PRINTED = 50_000
MOST_LINES_PRINTED = 2_000
MOST_LOOP_PASSES = 3_000_000
FUEL_PER_STEP = 10_000_000_000


class Channel:
    def __init__(self, tell: Callable[[str], None], ask: Callable[[str], str]) -> None:
        self._tell = tell
        self._ask = ask
        self.unsent_output = bytearray()
        self.take_notes: Callable[[str], list[object]] | None = None

    def tell(self, event: str, **details: object) -> None:
        self._tell(self._message(event, details))

    def ask(self, event: str, **details: object) -> Any:
        return json.loads(self._ask(self._message(event, details)))

    def _message(self, event: str, details: dict[str, object]) -> str:
        output = self.unsent_output.decode(errors="replace")
        self.unsent_output.clear()
        if self.take_notes:
            details["notes"] = self.take_notes(event)
        return json.dumps({"event": event, "output": output, **details})
