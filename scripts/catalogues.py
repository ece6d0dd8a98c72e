"""Updates the translation catalogues from the source, and compiles them. Name a language to add it."""

import argparse
import ast
import gettext
import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import extract, mofile, pofile
from babel.messages.catalog import Catalog

ROOT = Path(__file__).resolve().parent.parent
LOCALE = ROOT / "inbetween_api/locale"
FOR_BROWSERS = ROOT / "webtable/static/table/languages"
SERVER, WEB_TABLE = "django", "djangojs"
_SOURCES = {
    SERVER: tuple(f"{package}/**/*.py" for package in "accounts clubs games inbetween_api live tournaments".split()),
    WEB_TABLE: ("webtable/static/table/**/*.js",),
}
# The web table's functions that mark a sentence, and which of their arguments hold it.
_MARKERS: dict[str, Any] = {"t": None, "tn": (1, 2)}
_HAS_SAY = re.compile(r"^(from inbetween_api.sentences import |def say\()", re.MULTILINE)
# Every number in the API's sentences takes its digits from the translation of this one.
_SAMPLE_NUMBER, _ITS_DIGITS = "1,234,567,890", [1, 2, 3, 4, 5, 6, 7, 8, 9, 0]
_NOTE = "Translators:"
_PLACEHOLDER = re.compile(r"\{\w+[^}]*\}|%(?:\(\w+\))?[sdr]")
# Every language's plural rule repeats each hundred, after the first.
_COUNTS_LISTED = 200


def template(domain: str) -> Catalog:
    """Every sentence that the source marks for translation."""
    found = Catalog()
    for path in sorted(path for pattern in _SOURCES[domain] for path in ROOT.glob(pattern)):
        for text, notes in _marked_in_python(path) if domain == SERVER else _marked_in_javascript(path):
            found.add(text, auto_comments=notes)
    return found


def _marked_in_javascript(path: Path) -> Iterator[tuple[Any, list[str]]]:
    options = {"parse_template_string": True}
    for _, text, notes, _ in extract.extract_from_file("javascript", path, _MARKERS, [_NOTE], options):
        yield text, notes


def _marked_in_python(path: Path) -> Iterator[tuple[Any, list[str]]]:
    """Babel cannot tell that a call of `say` with a `count` needs plural forms, even where English has only one."""
    source = path.read_text(encoding="utf-8")
    if not _HAS_SAY.search(source):
        return
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        forms = [each.value for each in call.args if isinstance(each, ast.Constant)]
        if getattr(call.func, "id", "") == "say" and forms:
            is_counted = any(keyword.arg == "count" for keyword in call.keywords)
            above = source.splitlines()[call.lineno - 2].strip("# ")
            yield (forms[0], forms[-1]) if is_counted else forms[0], [above] if above.startswith(_NOTE) else []


def languages() -> list[str]:
    return sorted(path.parent.name for path in LOCALE.glob("*/LC_MESSAGES"))


def updated(language: str, domain: str) -> Catalog:
    """The language's catalogue, with exactly the sentences that the source has now."""
    if (path := _path(language, domain, "po")).exists():
        catalogue = pofile.read_po(io.BytesIO(path.read_bytes()), language)
    else:
        catalogue = Catalog(language, header_comment="", project="In Between", version="1", fuzzy=False)
        catalogue.msgid_bugs_address = catalogue.last_translator = catalogue.language_team = ""
        catalogue.revision_date = catalogue.creation_date
    catalogue.update(template(domain), no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


def faults_in(catalogue: Catalog) -> Iterator[str]:
    for message in list(catalogue)[1:]:
        english, translations = _forms(message.id)[-1], _forms(message.string or "")
        if message.fuzzy or not all(translations):
            yield f"{catalogue.locale} has no translation of: {english}"
        elif any(set(_PLACEHOLDER.findall(each)) != set(_PLACEHOLDER.findall(english)) for each in translations):
            yield f"{catalogue.locale} has other placeholders in: {english}"
        elif english == _SAMPLE_NUMBER and [int(each) for each in re.findall(r"\d", translations[0])] != _ITS_DIGITS:
            yield f"{catalogue.locale} has other digits in: {english}"


def files_of(language: str) -> dict[Path, bytes]:
    """What the language's files should hold."""
    catalogues = {domain: updated(language, domain) for domain in _SOURCES}
    files = {FOR_BROWSERS / f"{language}.json": _for_browsers(catalogues[WEB_TABLE])}
    for domain, catalogue in catalogues.items():
        pofile.write_po(text := io.BytesIO(), catalogue, width=120, no_location=True, ignore_obsolete=True)
        files[_path(language, domain, "po")] = text.getvalue()
    mofile.write_mo(compiled := io.BytesIO(), catalogues[SERVER])
    return files | {_path(language, SERVER, "mo"): compiled.getvalue()}


def _for_browsers(catalogue: Catalog) -> bytes:
    """`plurals` gives the form to use for each count, since a page may not evaluate the rule."""
    form_for = gettext.c2py(catalogue.plural_expr)
    messages = {_forms(message.id)[0]: message.string for message in list(catalogue)[1:]}
    document = {"plurals": "".join(str(form_for(count)) for count in range(_COUNTS_LISTED)), "messages": messages}
    return json.dumps(document, ensure_ascii=False, indent=0).encode() + b"\n"


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def _path(language: str, domain: str, extension: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / f"{domain}.{extension}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", help="the code of a language to add, such as hi")
    faults = []
    for language in sorted({*languages(), *parser.parse_args().new}):
        for path, content in files_of(language).items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        faults += [fault for domain in _SOURCES for fault in faults_in(updated(language, domain))]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
