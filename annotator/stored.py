"""All that training leaves in a build's `models/`. A pack holds these files and no others."""

from xlexica.annotator.learned.linking import Networks
from xlexica.annotator.linker import TUNING
from xlexica.annotator.matching import matcher
from xlexica.annotator.model import Tables
from xlexica.annotator.text.spelling import Vocabulary

SHARED = {matcher.STEM: matcher.Model}  # by the stem of their files
ARRAYS = {"tables": Tables, "networks": Networks, "spelling": Vocabulary}  # the same, in a folder for each language
RECORDS = (TUNING,)  # `Linker` reads them as typed structs
