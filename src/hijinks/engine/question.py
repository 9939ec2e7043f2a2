"""What the table is waiting for. A question is data in the state, so it survives restarts and undo."""

from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import BeforeValidator, SerializeAsAny

from hijinks.dice import Die, RolledDie
from hijinks.engine.model import Id, Secret

if TYPE_CHECKING:
    from hijinks.engine.play import Play

_BY_TAG: dict[str, type["Question"]] = {}


class Question(Secret):
    """Put to `seat` if one is named, else to whoever runs `character`, else to the GM.

    A subclass gives `tag` a default such as "leverage.turn". Tags are saved, so they never change.
    """

    tag: str = ""
    id: Id = ""
    text: str
    """Reads well to everyone at the table: "Mara: raise the stakes of 9, or give in?"."""
    character: Id | None = None
    seat: Id | None = None

    urgent: ClassVar[bool] = True
    """False when play goes on without the answer."""
    open_to_all: ClassVar[bool] = False
    """Any player may answer."""
    skippable: ClassVar[bool] = False
    """It is one of a group's questions, and is dropped when its seat is away."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if tag := cls.model_fields["tag"].default:
            known = _BY_TAG.setdefault(tag, cls)
            if known.__qualname__ != cls.__qualname__:
                raise TypeError(f"{cls.__name__} needs a tag of its own: {tag!r} belongs to {known.__name__}")

    def skipped(self, play: "Play[Any]") -> None:
        """Carry on without the answer of a seat that is away."""


class Roll(Question):
    """A request for faces. The table answers at once, unless the roller uses real dice."""

    dice: list[Die]

    def landed(self, play: "Play[Any]", dice: list[RolledDie]) -> None:
        """Go on with the rule, now that the faces are known."""
        raise NotImplementedError


def _by_tag(saved: Any) -> Any:
    if not isinstance(saved, dict):
        return saved
    if (kind := _BY_TAG.get(str(saved.get("tag")))) is None:
        raise ValueError(f"no game asks a question tagged {saved.get('tag')!r}")
    return kind.model_validate(saved)


AnyQuestion = Annotated[SerializeAsAny[Question], BeforeValidator(_by_tag)]
