"""What the server allows. A guest is any caller that has not shown a GM token.

Together the connections stay under the 1,024 descriptors that Linux gives a process.
"""

CONNECTIONS_EACH = 320
"""Guests', from one address: fifty pages that load at once open six apiece."""
CONNECTIONS_IN_ALL = 384
SOCKETS_EACH = 160
SOCKETS_IN_ALL = 256
GM_CONNECTIONS = 256
"""Sockets included."""

REQUEST_SECONDS = 10.0
"""For a new connection's headers, and for a body to get going."""
IDLE_SECONDS = 30.0
"""Between requests, and for a reader to take any of what waits for it."""
PING_SECONDS = 20.0
"""A silent socket is pinged, and has half as long again to answer."""
MAX_UNSENT = 64 * 1024
"""Bytes that the kernel is asked to hold for one reader. Left alone, it holds megabytes."""
SLOWEST_BODY = 16 * 1024
"""Bytes a second."""
MAX_HEADERS = 32 * 1024
"""Bytes, counting requests that a guest has sent ahead of their turn."""

TURN_SECONDS = 0.001
"""Between one guest's request and the next."""
MAX_CHATTER = 2 * 1024
"""Bytes that a guest may send down a socket in `CHATTER_SECONDS`."""
CHATTER_SECONDS = 10.0
