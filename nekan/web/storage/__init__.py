"""What the server keeps: classes, students' drafts and the list of regrades."""
