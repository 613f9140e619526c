"""Limits that hold for every route. docs/api.md lists them, and a test keeps it true."""

from odds.reading import json_text

BODY_BYTES = 1024 * 1024
BODY_PAUSE_S = 10
BODY_TIME_S = 60
QUERY_BYTES = 16 * 1024
JSON_DEPTH = json_text.JSON_DEPTH
JSON_VALUES = json_text.JSON_VALUES
JSON_CONTAINERS = json_text.JSON_CONTAINERS
NUMBER_LENGTH = json_text.NUMBER_LENGTH
BATCH_REQUESTS = 250
BATCH_ANSWER_BYTES = 16 * 1024 * 1024
ERRORS_LISTED = 10
