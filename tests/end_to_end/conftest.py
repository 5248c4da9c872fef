import os

import pytest


@pytest.fixture(autouse=True)
def _pseudo_terminal():
    if os.name == "nt":
        pytest.skip("it needs a pseudo-terminal")
