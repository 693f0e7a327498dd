"""Dumps to tables and the index: scan -> articles -> senses -> occurrences -> entities (with joining) -> graph."""
