"""Python imports this at start-up. It installs Proffer's hook, then runs the module it hides."""

import os
import sys
from importlib.machinery import PathFinder

import proffer_unittest  # noqa: F401

here = os.path.dirname(__file__)
hidden = PathFinder.find_spec(__name__, [folder for folder in sys.path if folder != here])
if hidden is not None:
    from importlib.util import module_from_spec

    hidden.loader.exec_module(module_from_spec(hidden))
