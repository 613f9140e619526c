"""Limits that hold for every route. docs/api.md lists them, and a test keeps it true."""

BODY_BYTES = 1024 * 1024
QUERY_BYTES = 16 * 1024
JSON_DEPTH = 16
JSON_VALUES = 200_000
JSON_CONTAINERS = 20_000
NUMBER_LENGTH = 400
BATCH_REQUESTS = 250
BATCH_WORK_MS = 30_000
ERRORS_LISTED = 10
