"""From files and scans to records, and from records to a class's marks."""
