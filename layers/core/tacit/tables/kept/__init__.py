"""What a title adds to a table. docs/clients/tables.md is the guide."""
