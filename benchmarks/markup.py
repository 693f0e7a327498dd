"""Skeletons of articles: wikitext with a slot, such as `$w`, wherever `edition.py` puts a word or a title.

The weights follow counts in real English articles, per megabyte of XML: about 6,000 links (a quarter of them piped),
1,500 templates, 1,500 notes, 400 headings, 200 table rows and 160 images.

    $w common word     $t word of the topic    $f word of this article    $C name     $n number    $y year
    $T own title       $L link target          $R redirect to a target    $A other name of the target before it
    $M title mentioned without a link          $K category                $F name that belongs to this article
"""

from functools import partial
from random import Random

PHRASES = {
    "$w": 640,
    "$t": 120,
    "$f": 70,
    "$w,": 50,
    " $C": 25,
    " $M": 22,
    " $T": 4,
    " $n": 8,
    " $y": 12,
    " [[$L]]": 27,
    " [[$L]]s": 1.5,
    " [[$R]]": 4,
    " [[$L|$A]]": 14,
    " [[$L|$A$t]]": 1,
    " [[$L#$C|$C$w]]": 0.5,
    " [[$C $F]]": 1,
    " ''$C$w''": 9,
    ' "$C$w$w"': 4,
    " ($C$w)": 4,
    " {{convert|$n|km|mi}}": 1.2,
    " {{lang|fr|$C$t}}": 0.6,
    " $n&nbsp;m": 1.8,
    " $y–$y": 2,
    " <small>$C$w</small>": 0.6,
    " <!--$w$w$w [[$L]]$w -->": 0.4,
    " <math>x^{$n}</math>": 0.1,
}
NOTES = {
    "": 52,
    "<ref>{{cite web |url=http://www.$C.example/news/$y/$F-$C-$C/$n.html |title=$C$t$w$f$w$t |publisher=$C $C "
    "|date=$y |accessdate=$y-01-01}}</ref>": 13,
    '<ref name="$F">{{cite book |last=$C |first=$C |title=$C$w$t$w$f |publisher=[[$L]] |year=$y |page=$n '
    "|isbn=978-$n-$n}}</ref>": 4,
    "<ref>$C, $C ($y). ''$C$w$t$w$w'', p. $n.</ref>": 5,
    "<ref>[http://$C.example/$F $C$w$f$w], $C $y</ref>": 3,
    '<ref name="$F" />': 9,
    "{{sfn|$C|$y|p=$n}}": 2,
    "{{citation needed|date=May $y}}": 1,
}
BLOCKS = {
    "": 50,
    "== $C$w ==\n": 18,
    "=== $C$t ===\n{{Main|$L}}\n": 6,
    "[[File:$F $n.jpg|thumb|right|$C$w$f$w [[$L]]$w$w]]\n": 16,
    "* [[$L]] –$w$t$w ($y)\n" * 3 + "* $C$w$f$w$w\n" * 4 + "\n": 9,
    '{| class="wikitable sortable"\n! $C !! $C !! $C\n'
    + '|-\n| style="text-align:left" | [[$L]] || $y || {{nowrap|$C$t}}<br />$n\n' * 11
    + "|}\n": 2,
}
# Of 20 million surface forms, titles and redirects are 19, so few anchors may be new.
LINKS = {" [[$L]]": 64, " [[$R]]": 10, " [[$L|$A]]": 25.7, " [[$L]]s": 0.15, " [[$L|$A$t]]": 0.15}
FILLERS = {"": 50, "$w": 25, "$t": 10, "$f": 5, ",": 8, " $M": 2}
FIELDS = (
    "image = $F $n.jpg",
    "location = [[$L]], [[$L]]",
    "type = [[$L|$A]]",
    "founded = {{start date|$y|1|1}}",
    "leader = [[$L]]",
    "area = $n",
    "population = $n<ref>$C$w$t, $y</ref>",
    "known_for = $C$t<br />$C$f",
    "website = {{URL|http://$F.example}}",
    "footnotes =",
)


def _pick(random: Random, weights: dict, count: int = 1) -> str:
    return "".join(random.choices(list(weights), list(weights.values()), k=count))


def outline(random: Random, links: int) -> str:
    """A short text of little but links."""
    ends = {"": 85, ". $C": 12, ".\n\n$C": 3}
    body = "".join(_pick(random, LINKS) + _pick(random, FILLERS) + _pick(random, ends) for _ in range(links))
    return f"'''$T'''$w$f$t{body}.\n" + "\n[[Category:$K]]" * random.randint(1, 8)


def article(random: Random, sentences: int) -> str:
    pick = partial(_pick, random)
    parts = []
    if random.random() < 0.6:
        fields = "".join(f"| {field}\n" for field in FIELDS if random.random() < 0.7)
        parts.append(f"{{{{Infobox {random.choice(('place', 'person', 'work'))}\n| name = $T\n{fields}}}}}\n")
    parts.append(f"'''$T'''$w$w [[$L]]$w [[$L]]{pick(PHRASES, 8)}.")
    for _ in range(sentences):
        parts.append("\n\n" + pick(BLOCKS) if random.random() < 0.22 else " ")
        parts.append(f"$C{pick(PHRASES, random.randint(8, 30))}.{pick(NOTES)}")
    parts.append("\n\n== References ==\n{{Reflist}}\n" + "\n[[Category:$K]]" * random.randint(1, 5))
    return "".join(parts)
