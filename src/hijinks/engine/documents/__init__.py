"""Sheets and adventures as files: read as people type them, and written as people would."""

from hijinks.engine.documents.checking import CheckedSheet, check_sheet, read, read_adventure
from hijinks.engine.documents.header import FORMAT
from hijinks.engine.documents.syntax import LARGEST_FILE, LONGEST_DOCUMENT, decode, parse
from hijinks.engine.documents.writing import adventure_on, file_name, schema, to_json, to_yaml

__all__ = [
    "FORMAT",
    "LARGEST_FILE",
    "LONGEST_DOCUMENT",
    "CheckedSheet",
    "adventure_on",
    "check_sheet",
    "decode",
    "file_name",
    "parse",
    "read",
    "read_adventure",
    "schema",
    "to_json",
    "to_yaml",
]
