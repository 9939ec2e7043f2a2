"""Jinja, less some conveniences that slow every drawing."""

import html
from collections.abc import MutableMapping
from types import CodeType
from typing import Any

from jinja2 import BytecodeCache, Environment, nodes
from jinja2.bccache import Bucket
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup, escape


def escaped(value: object) -> str:
    """What `markupsafe.escape` gives, without making a `Markup` of what is about to be joined."""
    return html.escape(value) if type(value) is str else value if type(value) is Markup else escape(value)


class _Direct(CodeGenerator):
    """Always escapes, and calls functions without asking whether they want the template's context."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        self.writeline("from operator import call")
        self.writeline(f"from {__name__} import escaped")
        super().visit_Template(node, frame)

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write("escaped(")


class QuickEnvironment(Environment):
    code_generator_class = _Direct

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A copy, where Jinja would chain the two: globals never change once a template has been loaded."""
        return {**self.globals, **(d or {})}


class SharedCode(BytecodeCache):
    """Each game has an environment of its own, but a template that they share is compiled once."""

    def __init__(self) -> None:
        self._code: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.code
