"""The production server: all that knows of processes and sockets."""
