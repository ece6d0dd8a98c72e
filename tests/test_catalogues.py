import pytest
from babel.messages.catalog import Catalog

from scripts import catalogues


@pytest.mark.parametrize("language", catalogues.languages())
def test_every_sentence_is_translated_and_compiled(language):
    for domain in (catalogues.SERVER, catalogues.WEB_TABLE):
        assert list(catalogues.faults_in(catalogues.updated(language, domain))) == []
    stale = [path.name for path, content in catalogues.files_of(language).items() if path.read_bytes() != content]
    assert stale == [], "Run: python scripts/catalogues.py"


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Pass", "", "no translation"),
        (("{count} chip", "{count} chips"), ("{count} चिप", ""), "no translation"),
        ("Bet {amount}", "{amont} थाप्नुहोस्", "other placeholders"),
        ("1,234,567,890", "१,२३,४५६", "other digits"),
        ("Seat %(number)s", "सिट", "other placeholders"),
    ],
)
def test_the_check_finds_a_planted_fault(english, translation, fault):
    catalogue = Catalog("ne")
    catalogue.add(english, translation)
    [found] = catalogues.faults_in(catalogue)
    assert fault in found
