"""Speed and memory targets. Run one from the project's root: `python -m benchmarks.flip7`."""
