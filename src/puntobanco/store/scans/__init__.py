"""Reading a whole house in order, as streams that can be walked side by side."""
