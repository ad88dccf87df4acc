"""The exceptions that the command line shows without a traceback."""


class InputError(ValueError):
    """Bad data or settings. The message names the cause and the fix."""


class MissingCorpusError(InputError):
    """A named corpus is not on this machine. A report of several parts lists it as skipped."""


class MissingExtraError(InputError):
    """An optional package is not installed. A report of several parts skips what needs it."""
