"""Reading and writing sheets and adventures as YAML or JSON."""

from io import StringIO
from typing import Any, TypeVar

from pydantic import ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from hijinks.engine.model import Model
from hijinks.errors import Fault, Faults

LONGEST_DOCUMENT = 500_000

ModelT = TypeVar("ModelT", bound=Model)


def parse(text: str) -> Any:
    """The data in a YAML or JSON file."""
    try:
        return YAML(typ="safe", pure=True).load(text)
    except YAMLError as error:
        raise Faults([Fault("", str(error))]) from None


def read(model: type[ModelT], data: Any) -> ModelT:
    """The model that the data describes, or all its faults of shape."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise Faults([Fault(".".join(map(str, each["loc"])), each["msg"]) for each in error.errors()]) from None


def to_yaml(document: Model) -> str:
    yaml, out = YAML(), StringIO()
    yaml.dump(document.model_dump(mode="json", exclude_defaults=True), out)
    return out.getvalue()
