"""What a player can do, each as one transaction."""
