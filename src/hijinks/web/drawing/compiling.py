"""Jinja, less some conveniences that slow every drawing."""

import html
from collections.abc import Mapping, MutableMapping
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any

from jinja2 import BaseLoader, BytecodeCache, Environment, TemplateNotFound, nodes
from jinja2.bccache import Bucket
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from markupsafe import Markup, escape

# A dot after one of these names is plain Python: it never looks for a key, and a missing attribute is an error.
_NEVER_DICTS = ("ui", "view", "state", "question", "entry", "line", "screens", "loop")


def escaped(value: object) -> str:
    """What `markupsafe.escape` gives, without making a `Markup` of what is about to be joined."""
    if type(value) is Markup:
        return value
    return html.escape(value) if type(value) is str else str(value) if type(value) is int else escape(value)


class _Direct(CodeGenerator):
    """Always escapes, never passes a function the context, and makes `a if b` empty text when `b` is false."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        self.writeline("from operator import call")
        self.writeline(f"from {__name__} import escaped")
        super().visit_Template(node, frame)

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        if isinstance(node.node, nodes.Name) and node.node.name in _NEVER_DICTS:
            self.visit(node.node, frame)
            self.write(f".{node.attr}")
        else:
            super().visit_Getattr(node, frame)

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def visit_CondExpr(self, node: nodes.CondExpr, frame: Frame) -> None:
        node.expr2 = node.expr2 or nodes.Const("")
        super().visit_CondExpr(node, frame)

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write("escaped(")


class _LightContext(Context):
    """Jinja makes a context for every template and every include. These have no globals or escaping of their own."""

    globals_keys = frozenset[str]()  # type: ignore[assignment]

    def __init__(self, environment: "QuickEnvironment", parent: dict[str, Any], name: str, blocks: Any, **_: Any):
        self.environment, self.eval_ctx, self.parent, self.name = environment, environment.escaping, parent, name
        self.vars, self.exported_vars = {}, set()
        self.blocks = {name: [block] for name, block in blocks.items()} if blocks else {}


class QuickEnvironment(Environment):
    code_generator_class = _Direct
    context_class = _LightContext

    def __init__(self, **options: Any) -> None:
        super().__init__(**options, autoescape=True, auto_reload=False, cache_size=-1)
        self.escaping = nodes.EvalContext(self)
        self.get_template = cache(self.get_template)  # type: ignore[method-assign]

    def fill(self, name: str, variables: dict[str, Any]) -> str:
        """What `render` gives, without copying the variables twice."""
        template = self.get_template(name)
        try:
            return "".join(
                template.root_render_func(_LightContext(self, self.globals | variables, name, template.blocks))
            )
        except Exception:
            self.handle_exception()

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A copy, where Jinja would chain the two: globals never change once a template has been loaded."""
        return {**self.globals, **(d or {})}


class Indexed(BaseLoader):
    """Knows its files beforehand. Jinja's loaders search the disk each time that an optional template is missing."""

    def __init__(self, files: Mapping[str, Path]) -> None:
        self._files = files

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        if template not in self._files:
            raise TemplateNotFound(template)
        return self._files[template].read_text(encoding="utf-8"), str(self._files[template]), None

    def list_templates(self) -> list[str]:
        return sorted(self._files)


class SharedCode(BytecodeCache):
    """Each game has an environment of its own, but a template that they share is compiled once."""

    def __init__(self) -> None:
        self._code: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.code
