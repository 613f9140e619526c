"""The commands for FlipToons."""
