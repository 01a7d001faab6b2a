import doctest
import importlib
import pkgutil
from pathlib import Path

import nbformat
import plyward
from command import PATIENCE
from nbclient import NotebookClient

DOCS = Path(__file__).parents[2] / "docs"


def test_the_tutorial_notebook_runs_and_draws(tmp_path):
    notebook = nbformat.read(DOCS / "tutorial.ipynb", as_version=4)
    NotebookClient(notebook, timeout=PATIENCE).execute(cwd=tmp_path)
    shown = [
        output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])
    ]
    assert any("image/svg+xml" in data for data in shown)
    assert any("<svg" in data.get("text/html", "") for data in shown)


def test_the_examples_in_the_manual_are_true():
    result = doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 0 == result.failed


def test_the_examples_in_docstrings_are_true():
    names = [module.name for module in pkgutil.iter_modules(plyward.__path__, "plyward.")]
    results = [doctest.testmod(importlib.import_module(name)) for name in ["plyward", *names]]
    assert sum(result.attempted for result in results) > 0 == sum(r.failed for r in results)
