"""HTTP itself: from the socket to a question, and back."""
