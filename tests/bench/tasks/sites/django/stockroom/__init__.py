"""A table of products, for Django's admin to manage."""
