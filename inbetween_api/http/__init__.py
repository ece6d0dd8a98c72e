"""What both apps share of HTTP: parsing, fields, paging, errors and the schema."""
