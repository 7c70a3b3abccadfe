"""What the manual shows as output. test_evaluation.py runs all of its examples."""

import re


def test_the_first_example_prints_the_table_that_is_shown(root, capsys):
    manual = (root / "docs/python.md").read_text("utf-8")
    source, shown = (re.search(f"```{kind}\n(.*?)```", manual, re.DOTALL)[1] for kind in ["python", "text"])
    exec(source, {})
    assert capsys.readouterr().out == shown
