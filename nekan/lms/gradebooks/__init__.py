"""An LMS's gradebook export: reading it, filling it in and uploading it again."""
