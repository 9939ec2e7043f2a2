"""Jinja, less some conveniences that slow every drawing."""

import html
import re
from collections.abc import MutableMapping
from functools import cache
from typing import Any

from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, markup_join
from jinja2.utils import missing
from markupsafe import Markup, escape

_SPECIAL = re.compile("[&<>\"']")
_FOR_THE_MISSING = ("defined", "undefined", "default", "d")


def escaped(value: object) -> str:
    """What `markupsafe.escape` gives, without making a `Markup` of what is about to be joined."""
    if type(value) is str:
        return html.escape(value) if _SPECIAL.search(value) else value
    if type(value) is Markup:
        return value
    return str(value) if type(value) is int else escape(value)


def joined(values: tuple[object, ...]) -> str:
    """What `~` gives."""
    return markup_join(values) if Markup in map(type, values) else "".join(map(str, values))


class _Direct(CodeGenerator):
    """Always escapes, and never passes a function the context.

    A dot is plain Python: it never looks for a key. `a if b` is empty text when `b` is false.
    """

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        for check in node.find_all((nodes.Test, nodes.Filter)):
            if check.name in _FOR_THE_MISSING and isinstance(check.node, nodes.Getattr):
                # Brackets are still Jinja's, and so find an attribute or give what is undefined.
                check.node = nodes.Getitem(check.node.node, nodes.Const(check.node.attr), "load")
        for choice in node.find_all(nodes.CondExpr):
            choice.expr2 = choice.expr2 or nodes.Const("")
        for include in node.find_all(nodes.Include):
            if isinstance(include.template, nodes.List):
                # A tuple can be remembered, where the disk would be searched each time for those that are missing.
                include.template = nodes.Tuple(include.template.items, "load")
        self.writeline("from operator import call")
        self.writeline(f"from {__name__} import escaped, joined")
        super().visit_Template(node, frame)

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.write("(")
        self.visit(node.node, frame)
        self.write(f").{node.attr}")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        self.write("joined(")
        self.visit(nodes.Tuple(node.nodes, "load"), frame)
        self.write(")")

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write("(" if _is_plain_text(node) else "escaped(")


def _is_plain_text(node: nodes.Expr | None) -> bool:
    if isinstance(node, nodes.CondExpr):
        return _is_plain_text(node.expr1) and _is_plain_text(node.expr2)
    return isinstance(node, nodes.Const) and type(node.value) is str and not _SPECIAL.search(node.value)


class _Variables(dict[str, Any]):
    def __missing__(self, name: str) -> Any:
        return missing


class _LightContext(Context):
    """Jinja makes a context for every template and every include. These keep all their variables in one place."""

    globals_keys = frozenset[str]()  # type: ignore[assignment]

    def __init__(self, environment: QuickEnvironment, parent: dict[str, Any], name: str, blocks: Any, **_: Any):
        self.environment, self.eval_ctx, self.name = environment, environment.escaping, name
        self.parent = self.vars = _Variables(parent)
        self.resolve_or_missing = self.vars.__getitem__  # type: ignore[method-assign, assignment]
        self.exported_vars = set()
        self.blocks = {name: [block] for name, block in blocks.items()} if blocks else {}

    def get_all(self) -> dict[str, Any]:
        return self.vars


class QuickEnvironment(Environment):
    code_generator_class = _Direct
    context_class = _LightContext

    def __init__(self, **options: Any) -> None:
        super().__init__(**options, autoescape=True, auto_reload=False, cache_size=-1)
        self.escaping = nodes.EvalContext(self)
        self.get_template = cache(self.get_template)  # type: ignore[method-assign]
        self.select_template = cache(self.select_template)  # type: ignore[method-assign, assignment]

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
