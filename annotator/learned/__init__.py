"""The default method: passage -> candidates -> context -> features -> ranker and detector -> mentions."""
