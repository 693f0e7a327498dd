"""The methods `prior` and `xlisa` of Zhang and Rettinger (2014)."""
