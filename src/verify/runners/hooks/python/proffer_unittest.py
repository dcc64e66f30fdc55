"""Reports the results of unittest's text runner to Proffer, once that runner is imported."""

import sys

OUTCOMES = {
    "startTest": "started",
    "addSuccess": "passed",
    "addFailure": "failed",
    "addError": "failed",
    "addUnexpectedSuccess": "failed",
    "addSkip": "skipped",
    "addExpectedFailure": "skipped",
    "addSubTest": "failed",
}


def describe(result, test, outcome, error):
    # A skipped subtest stands for its test.
    test = getattr(test, "test_case", test)
    module = type(test).__module__
    # These stand in for a module that failed to import, or for a failed setUpClass.
    is_group = module in ("unittest.loader", "unittest.suite")
    is_own = not is_group and module not in ("doctest", "unittest.case")
    file = getattr(sys.modules.get(module), "__file__", None) if is_own else None
    name = test.id()
    if name.startswith("__main__.") and file:
        name = file + " > " + name[len("__main__.") :]
    # This is the text that unittest prints, which leaves out its own frames.
    message = result._exc_info_to_string(error, test) if isinstance(error, tuple) else None
    return dict(name=name, outcome=outcome, file=file, message=message, isGroup=is_group)


def subtest_label(subtest):
    # An object's address differs in every run.
    return " ".join(word for word in subtest.id().split() if not word.startswith("0x"))


def instrument(result_class):
    start_run = result_class.startTestRun
    stop_run = result_class.stopTestRun
    opened = []
    reporting = []

    def start_reporting(self):
        from proffer_records import open_records

        if not opened:
            opened.append(open_records())
        # A run that starts during another one belongs to a test.
        if not reporting:
            reporting.append(self)
        return start_run(self)

    def stop_reporting(self):
        if self in reporting:
            reporting.clear()
        return stop_run(self)

    def wrap(method, outcome):
        original = getattr(result_class, method)

        def report(self, test, *details):
            append = opened[0] if self in reporting else None
            error = details[-1] if details else None
            is_passing_subtest = method == "addSubTest" and error is None
            if append and not is_passing_subtest:
                part = subtest_label(details[0]) if method == "addSubTest" else None
                append(part=part, **describe(self, test, outcome, error))
            return original(self, test, *details)

        setattr(result_class, method, report)

    result_class.startTestRun = start_reporting
    result_class.stopTestRun = stop_reporting
    for method, outcome in OUTCOMES.items():
        wrap(method, outcome)


class RunnerFinder:
    """Waits for the import, so that a process which runs no tests does not load unittest."""

    def find_spec(self, name, path=None, target=None):
        if name != "unittest.runner":
            return None
        from importlib.machinery import PathFinder

        spec = PathFinder.find_spec(name, path)
        if spec is None:
            return None
        execute = spec.loader.exec_module

        def execute_and_instrument(module):
            execute(module)
            instrument(module.TextTestResult)

        spec.loader.exec_module = execute_and_instrument
        return spec


sys.meta_path.insert(0, RunnerFinder())
