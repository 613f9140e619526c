"""Rainbow Rummy: draw and discard until six cards make two melds."""
