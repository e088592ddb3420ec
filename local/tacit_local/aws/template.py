"""template.yaml as the local runtimes read it, so that they cannot drift from what is deployed."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache, partial
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple
from uuid import uuid4

import yaml

from tacit.service import Service
from tacit_local.paths import ROOT

Event = dict[str, Any]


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
        return self.handler(event, Context(self.name, str(uuid4())))


class Functions(NamedTuple):
    connect: Function
    command: Function
    disconnect: Function
    wake: Function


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

    def functions(self, service: Service, origins: Collection[str] = ()) -> Functions:
        """The deployed handlers, given a runtime's own service and the origins that it lets in."""
        routes = {
            route["RouteKey"]: self._function_behind(route)
            for route in map(self.properties, self.names_of("AWS::ApiGatewayV2::Route"))
        }
        (wake,) = (
            name
            for name in self.names_of("AWS::Serverless::Function")
            for event in self.properties(name).get("Events", {}).values()
            if event["Type"] == "SQS"
        )

        def function(name: str, given: object) -> Function:
            return Function(name, partial(self.module(name).handle, given))

        return Functions(
            connect=function(routes["$connect"], origins),
            command=function(routes["$default"], service),
            disconnect=function(routes["$disconnect"], service),
            wake=function(wake, service),
        )

    def _function_behind(self, route: dict[str, Any]) -> str:
        (integration,) = re.findall(r"\$\{(\w+)\}", route["Target"]["Fn::Sub"])
        uri = self.properties(integration)["IntegrationUri"]["Fn::Sub"]
        (function,) = re.findall(r"\$\{(\w+)Aliaslive\}", uri)
        return str(function)

    def module(self, function: str) -> ModuleType:
        """Loaded afresh, as in a new process."""
        path = self._folder / self.properties(function)["CodeUri"] / "app.py"
        module = ModuleType(function)
        SourceFileLoader(function, str(path)).exec_module(module)
        return module

    def content_security_policy(self, socket_origin: str) -> str:
        policy: str = self.document["Mappings"]["App"]["Headers"]["ContentSecurityPolicy"]
        return re.sub(r"\s+", " ", policy).replace("SOCKET", socket_origin)


@cache
def template() -> Template:
    return Template(ROOT / "template.yaml")
