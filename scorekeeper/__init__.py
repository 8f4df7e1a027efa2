"""A command-line companion for dice games. The command is the public interface; these modules are not."""

__version__ = "3.0.0"
