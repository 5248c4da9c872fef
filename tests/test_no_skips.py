"""The rule that nothing is skipped in CI, tried on a small suite of its own."""

import pytest

PASSING = "def test_it(): pass"


@pytest.mark.parametrize(
    "files",
    [
        {"test_b": "import pytest\ndef test_it(): pytest.skip('it needs a harp')"},
        {"test_b": "import pytest\n@pytest.mark.skipif(True, reason='no harp')\ndef test_it(): pass"},
        {"test_b": "import pytest\n@pytest.mark.xfail\ndef test_it(): assert False"},
        {"test_b": "import pytest\npytest.importorskip('harp')"},
        {"conftest": "collect_ignore = ['harps']", "harps/test_b": PASSING},
    ],
    ids=["skip", "skipif", "xfail", "module", "folder"],
)
@pytest.mark.parametrize("ci", ["", "true"])
def test_a_test_that_does_not_run_fails_only_in_ci(pytester, monkeypatch, files, ci):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    pytester.makeini("[pytest]\ntestpaths = .")
    pytester.makepyfile(test_a=PASSING, **files)
    result = pytester.runpytest_inprocess("-p", "support.no_skips")
    assert (result.ret != 0, "Nothing may be skipped" in result.stdout.str()) == (bool(ci), bool(ci))
