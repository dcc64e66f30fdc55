"""A pytest plugin that reports each test to Proffer. PYTEST_DONT_REWRITE"""

import os

from proffer_records import open_records


class Reporter:
    def __init__(self, append, root):
        self.append = append
        self.root = root
        self.doctests = set()

    def record(self, node, outcome, message=None, is_group=False):
        path = node.split("::")[0]
        # A doctest's file is source code, and must not be taken for a test file.
        is_source = node in self.doctests and path.endswith(".py")
        file = None if is_source else os.path.join(self.root, path)
        self.append(name=node, outcome=outcome, file=file, message=message, isGroup=is_group)

    def pytest_itemcollected(self, item):
        if type(item).__name__ == "DoctestItem":
            self.doctests.add(item.nodeid)

    def pytest_collectreport(self, report):
        if report.failed:
            self.record(report.nodeid, "failed", report.longreprtext, is_group=True)

    def pytest_runtest_logstart(self, nodeid):
        self.record(nodeid, "started")

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self.record(report.nodeid, "failed", report.longreprtext)
        elif report.skipped:
            self.record(report.nodeid, "skipped")
        elif report.passed and report.when == "call":
            self.record(report.nodeid, "passed")


def pytest_configure(config):
    append = open_records()
    if append is None:
        return
    # One failure must not hide the tests after it.
    config.option.continue_on_collection_errors = True
    config.option.maxfail = 0
    config.pluginmanager.register(Reporter(append, str(config.rootdir)))
