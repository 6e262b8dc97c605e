"""The kinds of HTML that content is written as. Each has its macros in `templates/targets/`."""
