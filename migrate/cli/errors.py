"""How a command ends when something is wrong: one line and an exit status, never a traceback."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

_INTERRUPTED = 130  # what a shell reports for a program that SIGINT or SIGPIPE ended
_PIPE_CLOSED = 141


class Unusable(click.ClickException):
    """The options, the rules or the configuration are wrong."""

    exit_code = 2


@contextmanager
def clear_errors() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except (click.ClickException, click.exceptions.Exit):
        raise
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        click.echo("\nInterrupted. No file is half written; run the command again.", err=True)
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        _discard(sys.stdout.fileno(), sys.stderr.fileno())
        sys.exit(_PIPE_CLOSED)
    except Exception as error:
        if isinstance(error, OSError) and not error.filename:
            _discard(sys.stdout.fileno())
        raise Unusable(_explained(error)) from None


def _discard(*descriptors: int) -> None:
    """Or Python would try again to flush them as it exits, and complain."""
    for descriptor in descriptors:
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


def _explained(error: Exception) -> str:
    import traceback

    from migrate.language.loader import ConfigurationError
    from migrate.report.terminal import printable

    if isinstance(error, ConfigurationError):
        return printable(str(error))
    if isinstance(error, OSError) and error.strerror:
        return printable(": ".join(map(str, filter(None, [error.filename, error.strerror]))))
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{os.path.basename(frame.filename)}:{frame.lineno}"
    return f"kmigrate failed with {type(error).__name__} at {place}; please report this bug"
