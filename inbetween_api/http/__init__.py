"""What both apps share of HTTP: the base view, parsing, paging, errors and the schema."""
