"""All that training leaves in a build's `models/LANG/`. A pack holds these files and no others."""

from xlexica.annotator.learned.linking import Networks
from xlexica.annotator.model import Tables

ARRAYS = {"tables": Tables, "networks": Networks}  # by the stem of their files
RECORDS = ("tuning.json",)  # `Linker` reads them as typed structs
