"""The small neural networks of both advisors, and what they read."""
