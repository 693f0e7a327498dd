"""What may cling to a name without being part of it."""

MARKS = " .,;:!?\"'()[]“”„‘’«»。，、；：！？（）《》「」『』"
