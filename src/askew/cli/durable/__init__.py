"""The commands that work on a stored study."""

from askew.cli.durable.asking import ask
from askew.cli.durable.standing import status
from askew.cli.durable.starting import init
from askew.cli.durable.telling import tell

__all__ = ["ask", "init", "status", "tell"]
