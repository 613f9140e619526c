"""What the environments of both editions of Flip 7 share."""
