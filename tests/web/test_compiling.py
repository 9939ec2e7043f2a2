"""The quicker Jinja draws what the stock one would."""

from types import SimpleNamespace

import pytest
from jinja2 import DictLoader, Environment, StrictUndefined, UndefinedError
from markupsafe import Markup

from hijinks.web.drawing.compiling import QuickEnvironment

VALUES = {"text": "<b> & co", "safe": Markup("<i>"), "thing": SimpleNamespace(name="<u>", size=8), "yes": True}
SHOWN = "{% set inner = 1 %}{{ text }}{{ later is defined }}"


def environments(source):
    options = {"loader": DictLoader({"page": source, "shown": SHOWN}), "undefined": StrictUndefined}
    return QuickEnvironment(**options), Environment(autoescape=True, **options)


@pytest.mark.parametrize(
    "source",
    [
        "{{ text }} {{ safe }} {{ thing.name }} {{ thing.size }} {{ none }} {{ [text] }}",
        "{% include ['missing', 'sho' ~ 'wn'] %} {% include ['missing'] ignore missing %}",
        "{{ text ~ thing.size }} {{ text ~ safe }} {{ 'a' ~ '<' }}",
        "{{ '<' if yes else 'a' }} {{ 'a' if not yes else text }} {{ 'a' if yes }} {{ 'a' if not yes }}",
        "{{ thing.age is defined }} {{ thing.size is defined }} {{ thing.age|default(text) }}",
        "{% include 'shown' %}{% set later = 1 %}{% for text in '<' %}{% include 'shown' %}{% endfor %}{{ text }}",
        "{% include 'shown' %}{{ inner is defined }}",
    ],
)
def test_it_agrees_with_jinja(source):
    quick, stock = environments(source)
    assert quick.fill("page", VALUES) == stock.get_template("page").render(VALUES)


@pytest.mark.parametrize(("source", "error"), [("{{ thing.age }}", AttributeError), ("{{ other }}", UndefinedError)])
def test_what_is_missing_is_an_error(source, error):
    with pytest.raises(error):
        environments(source)[0].fill("page", VALUES)
