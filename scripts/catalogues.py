"""Updates the translation catalogues from the source, and compiles them. Name a language to add it."""

import argparse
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
FOR_BROWSERS = ROOT / "games/static/table/languages"
SERVER, WEB_TABLE = "django", "djangojs"
_SOURCES = {
    SERVER: ("python", ("accounts/**/*.py", "games/**/*.py", "inbetween_api/**/*.py")),
    WEB_TABLE: ("javascript", ("games/static/table/**/*.js",)),
}
# The functions that mark a sentence, and which of their arguments hold it.
_MARKERS: dict[str, dict[str, Any]] = {
    SERVER: {**extract.DEFAULT_KEYWORDS, "gettext_lazy": None, "gettext_noop": None},
    WEB_TABLE: {"t": None, "tn": (1, 2)},
}
_PLACEHOLDER = re.compile(r"\{\w+[^}]*\}|%\(\w+\)[sdr]")
# Every language's plural rule repeats each hundred, after the first.
_COUNTS_LISTED = 200


def template(domain: str) -> Catalog:
    """Every sentence that the source marks for translation."""
    (method, patterns), found = _SOURCES[domain], Catalog()
    for path in sorted(path for pattern in patterns for path in ROOT.glob(pattern)):
        options = {"parse_template_string": True}
        for _, text, notes, context in extract.extract_from_file(
            method, path, _MARKERS[domain], ["Translators:"], options
        ):
            found.add(text, auto_comments=notes, context=context)
    return found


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
