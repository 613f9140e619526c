"""How openapi.yaml is written."""
