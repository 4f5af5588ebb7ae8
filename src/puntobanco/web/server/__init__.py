"""Taking a port and speaking HTTP on it, in one process or several."""
