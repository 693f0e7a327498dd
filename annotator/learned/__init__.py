"""The default method: passage -> phrases -> tagger -> candidates -> context -> features -> networks -> mentions."""
