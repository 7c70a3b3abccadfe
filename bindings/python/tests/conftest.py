import json
import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[3]


@pytest.fixture
def program(root, tmp_path):
    """Runs the program that `cargo test` has built, and gives its JSON."""

    def run(*words, text=None):
        command = [root / "target/debug/tilefall", *map(str, words), "--json"]
        environment = os.environ | {"TILEFALL_HOME": str(tmp_path)}
        return json.loads(subprocess.check_output(command, input=text, text=True, env=environment))

    return run
