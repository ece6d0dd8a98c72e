import gzip

import pytest

from tests.releases.record import RELEASES


@pytest.fixture(scope="module", params=sorted(folder.name for folder in RELEASES.iterdir()))
def recorded(request):
    """Reads a file that `record.py` kept of one release."""
    return lambda name: gzip.decompress((RELEASES / request.param / f"{name}.gz").read_bytes())
