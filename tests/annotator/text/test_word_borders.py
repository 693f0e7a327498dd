import re

import pytest

from xlexica.annotator.mentions import Mention
from xlexica.annotator.text.word_borders import BLOCK, whole_words


@pytest.mark.parametrize(
    ("sentence", "name"), [("他去了中国。这是发展中国家。", "中国"), ("ไปโซล แผงโซลาร์เซลล์ ", "โซล")]
)
def test_words_are_told_alike_all_through_a_long_text(sentence, name):
    text = "".join(sentence + "😀" * (number % 3) for number in range(BLOCK))
    mentions = [Mention(*found.span(), 0, 1.0) for found in re.finditer(name, text)]
    assert whole_words(text, mentions) == mentions[::2]
