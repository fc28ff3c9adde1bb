"""The error that reaches a person as a message, never as a traceback."""


class UserError(Exception):
    """Something that the user can put right. The message says how."""
