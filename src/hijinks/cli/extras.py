"""The parts of Hijinks that are installed only on request."""

from importlib.util import find_spec

from hijinks.errors import Refusal


def require_extra(extra: str, module: str) -> None:
    if not find_spec(module):
        raise Refusal(
            f"That needs the “{extra}” extra. In the folder that Hijinks came from, run "
            f"""`uv tool install ".[{extra}]"` or, if you use make, `.venv/bin/pip install -e ".[{extra}]"`."""
        )
