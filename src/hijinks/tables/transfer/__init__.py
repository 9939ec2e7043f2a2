"""A whole table as one file of JSON lines: a header, the table as it stands, and then each entry of its log."""

from hijinks.tables.transfer.exporting import announce_export, export_table
from hijinks.tables.transfer.header import FORMAT, SUFFIX
from hijinks.tables.transfer.importing import Imported, SeatToken, import_table

__all__ = ["FORMAT", "SUFFIX", "Imported", "SeatToken", "announce_export", "export_table", "import_table"]
