"""The method of Wang, Li and Tang (2013), and its experiments."""
