"""The parts of Hijinks that are installed only on request."""

from importlib.util import find_spec

from hijinks.errors import Refusal

_MODULES = {"discord": "discord", "postgres": "psycopg"}


def require_extra(extra: str) -> None:
    if not find_spec(_MODULES[extra]):
        # Installing a tool again drops the extras that are not named.
        wanted = ",".join(name for name, module in _MODULES.items() if name == extra or find_spec(module))
        raise Refusal(
            f"That needs the “{extra}” extra. In the folder that Hijinks came from, run the one that you installed it "
            f"""with: `uv tool install ".[{wanted}]"`, `pipx install --force ".[{wanted}]"` or, after make, """
            f"""`.venv/bin/pip install -e ".[{wanted}]"`."""
        )
