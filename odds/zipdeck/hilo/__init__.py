"""Hi-Lo Zip: call each card of a row higher or lower."""
