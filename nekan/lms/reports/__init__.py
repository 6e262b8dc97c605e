"""An LMS's quiz reports, read as submissions."""
