"""Values to and from an LMS's files: question banks, quiz reports and gradebooks."""
