"""Text in, entities out: `documents` reads a request, `linker` picks the method, and `replies` names the entities."""
