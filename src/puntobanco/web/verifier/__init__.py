"""The verifier: one HTML file that needs no server."""
