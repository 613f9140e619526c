"""The HTTP service and the `flip-odds` command. Internal: `openapi.yaml` is the contract."""

VERSION = "1.0.0"
