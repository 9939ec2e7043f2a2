"""Jinja, less some conveniences that slow every drawing."""

import html
from collections.abc import MutableMapping
from functools import cache
from typing import Any

from jinja2 import Environment, nodes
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
