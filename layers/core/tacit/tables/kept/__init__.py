"""What a title adds to a table. docs/kept-tables.md is the guide."""
