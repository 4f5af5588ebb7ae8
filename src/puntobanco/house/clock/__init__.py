"""The house's time, which stays steady when the machine's clock jumps."""
