"""What keeps a server quick and up: queues, caches, warm-up and metrics."""
