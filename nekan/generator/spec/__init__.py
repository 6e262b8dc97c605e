"""Reading, checking and comparing the specs that teachers write."""
