"""The fields, answers, tables and charts that all games with stopping rules share."""
