"""The forms in which text comes and goes: JSON, CSV and SVG."""
