"""The functions on strings. Each is an error, and so null, unless its arguments are of the right kinds."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pyoxigraph import Literal

from xlexica.lexica_store.rdf.syntax.algebra import Expression, Untranslatable
from xlexica.lexica_store.rdf.translation import regexes
from xlexica.lexica_store.rdf.translation.characters import CASED, case_mapping, escaped
from xlexica.lexica_store.rdf.translation.statement import Statement
from xlexica.lexica_store.rdf.translation.values import NO_LANG, UNBOUND, Value, all_of, any_of, boolean, when

SEARCHES = {"CONTAINS": "contains", "STRSTARTS": "starts_with", "STRENDS": "ends_with"}
CASES = {"LCASE": "lower", "UCASE": "upper"}
# Unicode's rule for a sigma that ends a word, with its properties Case_Ignorable and Cased.
_IGNORED = r"\p{Mn}\p{Me}\p{Cf}\p{Lm}\p{Sk}'.:··՟״‘’․‧︓﹒﹕＇．："
_CASED = r"\p{Lu}\p{Ll}\p{Lt}ªºⅠ-ⅿⒶ-ⓩ🄰-🅉🅐-🅩🅰-🆉"
FINAL_SIGMA = f"([{_CASED}][{_IGNORED}]*)Σ([{_IGNORED}]*(?:[^{_CASED}{_IGNORED}]|$))"
LONGEST = 2**31 - 1

_special_cases: dict[str, dict[str, str]] = {}


def string(sql: str, lang: str = NO_LANG, certain: bool = False) -> Value:
    return Value({"string": sql, "lang": lang}, certain)


class Invocation(NamedTuple):
    statement: Statement
    name: str
    values: Sequence[Value]
    arguments: Sequence[Expression]  # the same, as they were written

    @property
    def text(self) -> str:
        return self.values[0].slots["string"]

    @property
    def lang(self) -> str:
        return self.values[0].slots["lang"]

    @property
    def certain(self) -> bool:
        return all(value.always("string") for value in self.values)


def applied(call: Invocation) -> Value:
    texts = call.values[:1] if call.name == "SUBSTR" else call.values
    return FUNCTIONS[call.name](call) if all("string" in value.slots for value in texts) else UNBOUND


def _length(call: Invocation) -> Value:
    return Value({"integer": f"length({call.text})"}, call.certain)


def _encoded(call: Invocation) -> Value:
    return string(f"url_encode({call.text})", certain=call.certain)


def _digest(call: Invocation) -> Value:
    return string(when(_untagged(call.values[0]), f"{call.name.lower()}({call.text})"))


def _recased(call: Invocation) -> Value:
    """DuckDB maps one character to one, by an older Unicode. Texts for which that is wrong take a slower way."""
    function, text = CASES[call.name], call.text
    if call.name not in _special_cases:
        mapping, theirs = case_mapping(call.name), call.statement.scalar(f"{function}($1)", CASED)
        pairs = zip(CASED[::2], theirs[::2], strict=True)
        _special_cases[call.name] = {old: mapping.get(old, old) for old, new in pairs if mapping.get(old, old) != new}
    special, prepared = _special_cases[call.name], text
    odd = call.statement.parameter(f"[{''.join(map(escaped, special))}{'Σ' * (call.name == 'LCASE')}]")
    if call.name == "LCASE":
        prepared = f"regexp_replace({text}, {call.statement.parameter(FINAL_SIGMA)}, '\\1ς\\2', 'g')"
    olds, news = (
        call.statement.parameter("".join(special)),
        call.statement.parameter(list(special.values()), "VARCHAR[]"),
    )
    each = f"lambda c: coalesce(({news})[nullif(instr({olds}, c), 0)], {function}(c))"
    slow = f"array_to_string(list_transform(string_split({prepared}, ''), {each}), '')"
    sql = f"(CASE WHEN regexp_matches({text}, {odd}) THEN {slow} ELSE {function}({text}) END)"
    return string(sql, call.lang, call.certain)


def _search(call: Invocation) -> Value:
    text, part = (value.slots["string"] for value in call.values)
    fit = _fit(*call.values)
    certain = fit == "true" and call.certain
    return boolean(when(fit, f"{SEARCHES[call.name]}({text}, {part})"), certain)


def _side(call: Invocation) -> Value:
    text, part = (value.slots["string"] for value in call.values)
    place, fit = f"instr({text}, {part})", _fit(*call.values)
    side = f"left({text}, {place} - 1)" if call.name == "STRBEFORE" else f"substr({text}, {place} + length({part}))"
    certain = fit == "true" and call.certain
    lang = NO_LANG if call.lang == NO_LANG else f"if({place} = 0, '', {call.lang})"
    return string(when(fit, f"if({place} = 0, '', {side})"), lang, certain)


def _substring(call: Invocation) -> Value:
    if any("integer" not in value.slots for value in call.values[1:]):
        return UNBOUND
    start, *length = (value.slots["integer"] for value in call.values[1:])
    first, end = f"least(greatest({start}, 1), {LONGEST})", f"({start}::HUGEINT + {length[0] if length else 0})"
    count = f", least(greatest({end} - {first}, 0), {LONGEST})::BIGINT" if length else ""
    return string(when(f"{end} BETWEEN {-(2**63)} AND {2**63 - 1}", f"substr({call.text}, {first}{count})"), call.lang)


def _concatenation(call: Invocation) -> Value:
    tags = [value.slots["lang"] for value in call.values] or [NO_LANG]
    lang = NO_LANG if NO_LANG in tags else f"if({all_of(f'{tags[0]} = {tag}' for tag in tags[1:])}, {tags[0]}, '')"
    text = " || ".join(value.slots["string"] for value in call.values) or "''"
    return string(f"({text})", lang, call.certain)


def _language_match(call: Invocation) -> Value:
    if not (wanted := _written(call.arguments[1:])[0]).isascii():
        raise Untranslatable("a language range beyond ASCII")
    tag, start = call.text, f"lower({call.values[1].slots['string']})"
    if getattr(call.arguments[0], "name", None) != "LANG":  # a stored tag is in lower case
        tag = f"translate({tag}, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz')"
    # Said as a range of tags, it lets DuckDB skip the row groups of other languages.
    within = f"({tag} >= {start} AND {tag} < {start} || '.' AND ({tag} = {start} OR {tag} >= {start} || '-'))"
    return boolean(when(_untagged(call.values[0]), f"({tag} <> '')" if wanted == "*" else within))


def _match(call: Invocation) -> Value:
    pattern, flags = (*_written(call.arguments[1:]), "")[:2]
    sql = f"regexp_matches({call.text}, {call.statement.parameter(regexes.for_search(pattern, flags))})"
    return boolean(sql, call.certain)


def _replacement(call: Invocation) -> Value:
    pattern, replacement, flags = (*_written(call.arguments[1:]), "")[:3]
    old, new = map(call.statement.parameter, regexes.for_replacing(pattern, flags, replacement))
    sql = f"regexp_replace({call.text}, {old}, {new}, 'g')"
    return string(sql, call.lang, call.certain)


def _tagged(call: Invocation) -> Value:
    try:
        tag = Literal("", language=_written(call.arguments[1:])[0]).language
    except ValueError:
        raise Untranslatable("a language tag that is not valid") from None
    untagged = _untagged(call.values[0])
    certain = untagged == "true" and call.certain
    return string(when(untagged, call.text), call.statement.parameter(tag), certain)


def _untagged(value: Value) -> str:
    return "true" if value.slots["lang"] == NO_LANG else f"{value.slots['lang']} = ''"


def _fit(text: Value, part: Value) -> str:
    """Whether the two are compatible arguments (section 17.4.3.1.3)."""
    untagged = _untagged(part)
    return untagged if untagged == "true" else any_of([untagged, f"{text.slots['lang']} = {part.slots['lang']}"])


def _written(arguments: Sequence[Expression]) -> list[str]:
    texts = [each.value for each in arguments if isinstance(each, Literal) and each == Literal(each.value)]
    if len(texts) < len(arguments):
        raise Untranslatable("a pattern, flag or language that is not written as a plain string")
    return texts


FUNCTIONS: dict[str, Callable[[Invocation], Value]] = {
    **dict.fromkeys(SEARCHES, _search),
    **dict.fromkeys(CASES, _recased),
    **dict.fromkeys(("STRBEFORE", "STRAFTER"), _side),
    **dict.fromkeys(("MD5", "SHA1", "SHA256"), _digest),
    "STRLEN": _length,
    "SUBSTR": _substring,
    "CONCAT": _concatenation,
    "ENCODE_FOR_URI": _encoded,
    "LANGMATCHES": _language_match,
    "REGEX": _match,
    "REPLACE": _replacement,
    "STRLANG": _tagged,
}
