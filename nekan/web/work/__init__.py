"""Teachers' work that runs in a worker process, and the jobs that show its progress."""
