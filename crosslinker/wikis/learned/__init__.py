"""The default method: channels -> blocking -> screen -> judge, in rounds."""
