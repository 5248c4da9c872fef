"""A pytest plugin: with CI set, a skipped test or a test file that is not collected fails the run."""

import os

import pytest


def _fail_if_skipped(report):
    if os.environ.get("CI") and report.skipped:
        reason = report.longrepr[-1] if isinstance(report.longrepr, tuple) else "it is expected to fail"
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped in CI. {reason}"
        vars(report).pop("wasxfail", None)
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_ignore_collect(collection_path, config):
    is_ignored = yield
    if is_ignored and os.environ.get("CI") and _holds_tests(collection_path, config):
        pytest.fail(f"Nothing may be skipped in CI. {collection_path} is not collected.", pytrace=False)
    return is_ignored


def _holds_tests(path, config):
    is_ours = any(path.is_relative_to(config.rootpath / each) for each in config.getini("testpaths"))
    return is_ours and (path.match("test_*.py") or any(path.rglob("test_*.py")))
