"""The forms that an export can take."""

from enum import StrEnum


class ExportFormat(StrEnum):
    """What `export --format` takes."""

    RECORD = "record"
    CSV = "csv"
    JSON = "json"
