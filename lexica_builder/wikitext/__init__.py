"""Wikitext to plain text and links, in MediaWiki's order: tags, templates, files and tables, links, then styling.

Every pass is linear, and markup that is never closed stays local: it does not swallow the page.
"""
