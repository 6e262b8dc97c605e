"""CSV, Excel and HTML files as rows of text, whatever the rows mean."""
