"""What the methods need to know of a text: its language, words, character n-grams and punctuation."""
