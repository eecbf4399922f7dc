class Problem(Exception):
    """Why the job cannot be done, in one line."""
