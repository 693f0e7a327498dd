"""What the tagger reads at each gap between two tokens, and its scores there before any training."""

from typing import Any, NamedTuple

import numpy as np

from xlexica.annotator.learned.features.rows import row_of
from xlexica.annotator.learned.tagger.lattice import CLOSE, IMPOSSIBLE, JOIN, OPEN, SPLIT
from xlexica.annotator.learned.tagger.linear import WIDTH, both, clue_matrix
from xlexica.annotator.learned.tagger.typer import CALENDAR, TITLE, commonness, ending, has_name
from xlexica.annotator.model import NAMES, NO_TYPE, NOTHING, Naming, record
from xlexica.annotator.text.words import CAPITAL, LOWER, PUNCTUATION, UPPER, Reading
from xlexica.lexica_store.text.tokens import PARAGRAPH, SPACED, TOUCHING, Characters
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel, prefetch

# Besides the kinds of gap that tokens have.
HYPHEN, LINE = PARAGRAPH + 1, PARAGRAPH + 2
ELSEWHERE_SLOTS, CLOSES_NAME = 8192, 1 << 7
BRIEF = 40  # tokens, as in a post or a headline
APOSTROPHES = tuple(map(ord, "'’"))
CHANCE_STEPS = (0.01, 0.04, 0.12, 0.35)  # between the levels of a phrase's mention probability

# How a token looks to one who has learnt nothing: like any word, like a name if its capital could be trusted, like a
# name, and like part of a name that the wiki knows.
PLAIN, DOUBTFUL, PROPER, KNOWN = range(4)
# The hand-set log odds that such a token is in a name; where all nouns have capitals, a proper word is only doubtful.
IN_NAME = (-6.0, -2.0, 3.0, 4.0)
# And that two tokens are one name: if the wiki knows it, if both have capitals, and if a line or a name ends between.
JOINED_BY_WIKI, JOINED_BY_CAPITALS, PARTED = 8.0, 3.0, -4.0
JOINED_NOUNS = 5.5  # two doubtful words in a row are more likely a name than two nouns

TOKEN = record(
    word="i8",  # with the case that counts
    shape="i8",  # as written, and whether that can be trusted; a sign is its own shape
    look="i8",  # the same, with how the wiki writes the word
    ending="i8",
    role="i8",
    elsewhere="i8",  # the shapes that the word has in the passage where case tells, a bit for each; CLOSES_NAME
    guess="i8",
    linked="i8",  # the level of the likeliest spotted phrase that holds it, from 1
)
# The likeliest of the spotted phrases that start at a gap, end there and go across it.
SPOTS = record(starts="i8", ends="i8", across="i8", start_rank="f4", end_rank="f4", across_rank="f4", in_known_name="?")


class Gaps(NamedTuple):
    clues: Array
    scores: Array


@inlined
def _shapes(row: Any, kind: int, far_left: Any, left: Any, right: Any, far_right: Any) -> None:
    shapes = both(left["shape"], right["shape"])
    row.shapes = both(kind, shapes)  # the shapes on both sides, and what parts them
    row.left_shapes = both(far_left["shape"], shapes)  # those and one more to the left
    row.right_shapes = both(shapes, far_right["shape"])  # or to the right
    row.left_look = both(left.look, right.guess)  # how the left word is written, here and in the wiki
    row.right_look = both(left.guess, right.look)  # and the right one
    row.left_elsewhere = both(left.elsewhere, left["shape"])  # how the passage writes the left word elsewhere
    row.right_elsewhere = both(right.elsewhere, right["shape"])  # and the right one


@inlined
def _words(row: Any, far_left: Any, left: Any, right: Any, far_right: Any) -> None:
    row.left_word = left.word  # the word to the left
    row.right_word = right.word  # the word to the right
    row.words = both(left.word, right.word)  # the two together
    row.left_word_before = both(left.word, right.guess)  # the left word before what may be a name
    row.right_word_after = both(left.guess, right.word)  # the right word after one
    row.far_left_word = both(both(far_left.word, left.guess), right.guess)  # the second word to the left
    row.far_right_word = both(both(left.guess, right.guess), far_right.word)  # and to the right
    row.left_ending = left.ending  # the last letters of the left word
    row.right_ending = right.ending  # and of the right one


@inlined
def _knowledge(row: Any, left: Any, right: Any, spots: Any) -> None:
    row.left_role = both(left.role, both(left["shape"], right.guess))  # where the left word stands in titles
    row.right_role = both(right.role, both(left.guess, right["shape"]))  # and the right one
    row.roles = both(left.role, right.role)  # the two together
    row.left_linked = both(left.linked, left.look)  # how readily the left word is linked: "Monday" never is
    row.right_linked = both(right.linked, right.look)  # and the right one
    row.starting = both(spots.starts, right["shape"])  # the known phrase that starts here
    row.ending = both(spots.ends, left["shape"])  # the one that ends here
    row.crossing = both(spots.across, both(left.guess, right.guess))  # the one that goes on


@inlined
def _register(row: Any, brief: bool, far_left: Any, left: Any, right: Any, far_right: Any) -> None:
    row.left_brief = both(both(brief, left.look), both(left.linked, left.role > 0))  # the left word, in a post or not
    row.right_brief = both(both(brief, right.look), both(right.linked, right.role > 0))  # and the right one
    row.brief_shapes = both(brief, both(left["shape"], right["shape"]))  # the shapes of both
    row.far_left_role = both(far_left.role, both(left["shape"], right["shape"]))  # as of "Mrs" before a stop
    row.far_right_role = both(far_right.role, both(left["shape"], right["shape"]))  # or a first name after one


GAP_CLUES = row_of(_shapes, _words, _knowledge, _register, dtype="u4")


@kernel
def read_gaps(
    characters: Characters, naming: Naming, reading: Reading, words: Array, phrases: Array, candidates: Array
) -> Gaps:
    """For the gaps before, between and after the tokens, given the spotted phrases."""
    size = len(words) - 1
    # Two blanks serve for the indexes from -2 and up to n + 1.
    tokens, spots = np.zeros(size + 2, TOKEN), np.zeros(size + 1, SPOTS)
    _note_phrases(naming, words, phrases, candidates, tokens, spots)
    _describe(characters, naming.roles, reading, words, spots, tokens, np.zeros(ELSEWHERE_SLOTS, np.uint8))
    rows, scores = np.empty(size + 1, GAP_CLUES), np.zeros((size + 1, WIDTH), np.float32)
    case_tells = naming.capitals[0] == NAMES
    for gap in range(size + 1):
        far_left, left, right, far_right = tokens[gap - 2], tokens[gap - 1], tokens[gap], tokens[gap + 1]
        kind = _kind(reading, gap)
        _shapes(rows[gap], kind, far_left, left, right, far_right)
        _words(rows[gap], far_left, left, right, far_right)
        _knowledge(rows[gap], left, right, spots[gap])
        _register(rows[gap], size <= BRIEF, far_left, left, right, far_right)
        is_name, joined = _hand_set(kind, left.guess, right.guess, spots[gap].in_known_name, case_tells)
        opens = is_name if words[gap]["shape"] != PUNCTUATION else IMPOSSIBLE
        scores[gap, OPEN], scores[gap, SPLIT] = opens, opens if gap else IMPOSSIBLE
        scores[gap, JOIN] = is_name + joined if kind != PARAGRAPH else IMPOSSIBLE
    scores[0, CLOSE] = IMPOSSIBLE
    return Gaps(clue_matrix(rows), scores)


@inlined
def _hand_set(kind: int, left: int, right: int, in_known_name: bool, case_tells: bool) -> tuple[float, float]:
    """The scores that training starts from, and all that a wiki has that is too small for it."""
    is_name = IN_NAME[DOUBTFUL if right == PROPER and not case_tells else right]
    if in_known_name:
        return is_name, JOINED_BY_WIKI
    if not case_tells and left == right == PROPER and kind != LINE:
        return is_name, JOINED_NOUNS
    capitals = case_tells and min(left, right) > PLAIN and PROPER in (left, right)
    return is_name, JOINED_BY_CAPITALS if kind != LINE and (capitals or kind == HYPHEN) else PARTED


@inlined
def _kind(reading: Reading, gap: int) -> int:
    tokens = reading.tokens
    if gap == len(tokens.start) or tokens.gap[gap] == PARAGRAPH:
        return PARAGRAPH
    if tokens.gap[gap] != SPACED:
        return tokens.gap[gap]
    return LINE if reading.words.line[gap] else HYPHEN if reading.codes[tokens.start[gap] - 1] == ord("-") else SPACED


@inlined
def _note_phrases(naming: Naming, words: Array, phrases: Array, candidates: Array, tokens: Array, spots: Array) -> None:
    types, caseless, case_tells = naming.types, naming.capitals[0] == NOTHING, naming.capitals[0] == NAMES
    term_end = reached = 0
    for row in range(len(candidates)):
        prefetch(types, candidates[row].article)
        prefetch(naming.proper, candidates[row].article)
    for row in range(len(candidates)):
        if row and candidates[row].phrase == candidates[row - 1].phrase:
            continue
        phrase, kind = phrases[candidates[row].phrase], types[candidates[row].article]
        first, after, chance = phrase.first, phrase.after, phrase.chance
        length, rank = min(after - first, 3), np.sqrt(chance) * (2 + after - first)
        level = 0
        for step in CHANCE_STEPS:
            level += chance > step
        code = both(
            both(both(kind, naming.proper[candidates[row].article]), length), both(level, phrase.spelt_link_docs > 0)
        )
        if rank > spots[first].start_rank:
            spots[first].starts, spots[first].start_rank = code, rank
        if rank > spots[after].end_rank:
            spots[after].ends, spots[after].end_rank = code, rank
        opens, closes, proper = words[first], words[after - 1], naming.proper[candidates[row].article]
        capitals = opens.capitalised and closes.capitalised and (length > 1 or (case_tells and proper))
        # Where letter case says nothing, or several words agree, the type is enough.
        typed = has_name(kind) and (caseless or length > 1 or opens.capitalised or (opens.unsure and not opens.short))
        is_name = (capitals and kind == NO_TYPE) or (typed and closes["shape"] != PUNCTUATION)
        # With no capitals to mark it, a name within a much-linked term is none, as 罗马 in 罗马神话.
        is_term = caseless and not is_name and level == len(CHANCE_STEPS) and after > reached
        is_name &= after > term_end
        term_end, reached = after if is_term else term_end, max(reached, after * (is_name or is_term))
        for token in range(first, after):
            tokens[token].guess = KNOWN if is_name else PLAIN if is_term else tokens[token].guess
            tokens[token].linked = max(tokens[token].linked, level + 1)
            spots[token].in_known_name = not is_term and (spots[token].in_known_name or (is_name and token > first))
            if token > first and rank > spots[token].across_rank:
                spots[token].across, spots[token].across_rank = code, rank


@inlined
def _describe(
    characters: Characters, roles: Array, reading: Reading, words: Array, spots: Array, tokens: Array, seen: Array
) -> None:
    buckets, shapes = reading.words.word, reading.words.shape
    for number in range(len(buckets)):
        prefetch(roles, buckets[number])
        seen[buckets[number] % ELSEWHERE_SLOTS] |= (not words[number].unsure) << shapes[number]
        if spots[number].in_known_name and not spots[number + 1].in_known_name:
            seen[buckets[number] % ELSEWHERE_SLOTS] |= CLOSES_NAME
    for number in range(len(buckets)):
        token, word, shape = tokens[number], words[number], shapes[number]
        if shape == PUNCTUATION:
            token.word = token["shape"] = token.look = -np.int64(reading.codes[reading.tokens.start[number]])
            continue
        single = reading.tokens.end[number] - reading.tokens.start[number] == 1
        case = both(word.capitalised, word.unsure)
        token.word = both(buckets[number], word.capitalised)
        token["shape"] = both(both(shape, case), 2 * word.opening + single)
        token.look = both(both(shape, word.unsure), both(word.opening, commonness(word)))
        token.ending = both(ending(characters, reading, number, 3), word.capitalised)
        token.role, token.elsewhere = roles[buckets[number]], seen[buckets[number] % ELSEWHERE_SLOTS]
        if token.guess != KNOWN and word.capitalised:
            is_new = word.unsure and word.articles == 0
            token.guess = PROPER if not is_new else PLAIN if shape == LOWER else DOUBTFUL
        if token.guess == PROPER and single and CAPITAL <= shape <= UPPER:
            token.guess = DOUBTFUL  # "I", or an initial
        elif token.guess == PROPER and (token.role in (TITLE, CALENDAR) or (word.short and shape == CAPITAL)):
            token.guess = PLAIN  # "Mr"
    for number in range(1, len(buckets)):
        if words[number].capitalised:
            before = tokens[number - 1]
            if before.guess == DOUBTFUL and words[number - 1].opening and tokens[number].elsewhere & CLOSES_NAME:
                before.guess = PLAIN  # "Then Freud", in a text that has "Sigmund Freud"
            for prefix in range(_prefix(reading, words, number), number):
                tokens[prefix].guess = max(tokens[prefix].guess, PROPER)


@inlined
def _prefix(reading: Reading, words: Array, token: int) -> int:
    """Where a name starts whose last word is joined to a tiny one, as in "O'Neal" and "al-Sadr"; else the token."""
    tokens = reading.tokens
    if _kind(reading, token) == HYPHEN and words[token - 1].short:
        return token - 1
    touching = token > 1 and tokens.gap[token] == tokens.gap[token - 1] == TOUCHING
    if touching and reading.codes[tokens.start[token - 1]] in APOSTROPHES and reading.words.shape[token - 2] == CAPITAL:
        return token - 2 if words[token - 2].short and not words[token - 2].opening else token
    return token
