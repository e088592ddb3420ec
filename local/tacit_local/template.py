"""template.yaml as the local hosts read it, so that they cannot drift from what is deployed."""

import importlib.util
import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from tacit_local.paths import ROOT

Event = dict[str, Any]


def new_id() -> str:
    """For a request or a message. It is no secret, so it need not cost a system call."""
    digits = f"{random.getrandbits(128):032x}"
    return f"{digits[:8]}-{digits[8:12]}-{digits[12:16]}-{digits[16:20]}-{digits[20:]}"


@dataclass(frozen=True)
class Context:
    """As much of Lambda's context as the handlers use."""

    function_name: str
    aws_request_id: str


@dataclass(frozen=True)
class Function:
    name: str
    handler: Callable[[Event, Context], Any]

    def invoke(self, event: Event) -> Any:
        return self.handler(event, Context(self.name, new_id()))


class _Loader(yaml.SafeLoader):
    """Reads `!Ref X` as `{"Ref": "X"}`, and likewise CloudFormation's other short forms."""


def _intrinsic(loader: _Loader, tag: str, node: yaml.Node) -> dict[str, Any]:
    name = tag if tag in ("Ref", "Condition") else f"Fn::{tag}"
    if isinstance(node, yaml.SequenceNode):
        return {name: loader.construct_sequence(node, deep=True)}
    if isinstance(node, yaml.MappingNode):
        return {name: loader.construct_mapping(node, deep=True)}
    return {name: node.value}


_Loader.add_multi_constructor("!", _intrinsic)


class Template:
    def __init__(self, path: Path) -> None:
        self._folder = path.parent
        self.document: dict[str, Any] = yaml.load(path.read_text(encoding="utf-8"), _Loader)

    def properties(self, name: str) -> dict[str, Any]:
        properties: dict[str, Any] = self.document["Resources"][name]["Properties"]
        return properties

    def names_of(self, resource_type: str) -> list[str]:
        resources = self.document["Resources"]
        return [name for name in resources if resources[name]["Type"] == resource_type]

    @property
    def socket(self) -> dict[str, Any]:
        (name,) = self.names_of("AWS::Serverless::WebSocketApi")
        return self.properties(name)

    @property
    def route_field(self) -> str:
        """The field of a message that selects its route."""
        return str(self.socket["RouteSelectionExpression"]).removeprefix("$request.body.")

    def routes(self) -> dict[str, Function]:
        return {
            key: self.function(route["FunctionArn"]["Fn::GetAtt"].removesuffix(".Arn"))
            for key, route in self.socket["Routes"].items()
        }

    def queue_function(self) -> Function:
        (name,) = (
            name
            for name in self.names_of("AWS::Serverless::Function")
            for event in self.properties(name).get("Events", {}).values()
            if event["Type"] == "SQS"
        )
        return self.function(name)

    def function(self, name: str) -> Function:
        properties = self.document["Globals"]["Function"] | self.properties(name)
        module_name, handler = properties["Handler"].split(".")
        path = self._folder / properties["CodeUri"] / f"{module_name}.py"
        spec = importlib.util.spec_from_file_location(f"{name}.{module_name}", path)
        if spec is None or spec.loader is None:
            raise ImportError(f"{name} has no handler at {path}")
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return Function(name, getattr(module, handler))

    def content_security_policy(self, socket_origin: str) -> str:
        policy: str = self.document["Mappings"]["App"]["Headers"]["ContentSecurityPolicy"]
        return re.sub(r"\s+", " ", policy).replace("SOCKET", socket_origin)


@cache
def template() -> Template:
    return Template(ROOT / "template.yaml")
