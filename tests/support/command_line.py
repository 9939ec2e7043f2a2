"""Running `hijinks` as a person would."""

import os
import subprocess
import sys


def hijinks(*arguments, typed="", data=None, succeeds=True):
    env = os.environ | {"COLUMNS": "200"} | ({"HIJINKS_DATA": str(data)} if data else {})
    command = [sys.executable, "-m", "hijinks", *map(str, arguments)]
    done = subprocess.run(command, input=typed, capture_output=True, text=True, env=env, timeout=120)
    assert done.returncode == (0 if succeeds else 2), done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done.stdout if succeeds else done.stdout + done.stderr
