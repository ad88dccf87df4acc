"""The one exception that the command line shows without a traceback."""


class InputError(ValueError):
    """Bad data or settings. The message names the cause and the fix."""
