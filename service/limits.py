"""Limits that hold for every route. docs/api.md lists them, and a test keeps it true."""

BODY_BYTES = 1024 * 1024
BODY_PAUSE_S = 10
BODY_TIME_S = 60
QUERY_BYTES = 16 * 1024
BATCH_REQUESTS = 250
BATCH_ANSWER_BYTES = 16 * 1024 * 1024
ERRORS_LISTED = 10
