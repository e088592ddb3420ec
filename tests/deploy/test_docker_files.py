"""What can be told of the Docker files without building them, which `make test-image` does."""

import re
import tomllib
from pathlib import PurePosixPath

import pytest
import yaml

from tacit_local.paths import ROOT

DOCKERFILE = (ROOT / "Dockerfile").read_text()
STAGES = dict(re.findall(r"^FROM \S+ AS (\w+)\n(.*?)(?=^FROM |\Z)", DOCKERFILE, re.M | re.S))
SERVICES = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]


@pytest.mark.parametrize("name", SERVICES)
def test_a_service_is_not_root_keeps_its_data_and_can_hold_many_sockets(name):
    service = SERVICES[name]
    stage = STAGES[service["build"]["target"]]
    assert int(re.findall(r"^USER (\d+)", stage, re.M)[-1]) > 0
    (data,) = re.findall(r"XDG_DATA_HOME=(\S+)", stage)
    assert [volume.partition(":")[2] for volume in service["volumes"]] == [data]
    assert service["ulimits"]["nofile"]["soft"] >= 65536


def test_only_the_proxy_can_be_reached_since_the_server_believes_its_neighbours():
    assert [name for name in SERVICES if "ports" in SERVICES[name]] == ["caddy"]


def test_the_build_is_given_all_that_the_wheel_packs_and_no_hidden_file():
    rules = [line for line in (ROOT / ".dockerignore").read_text().splitlines() if line[0] != "#"]
    given = {rule[1:] for rule in rules if rule[0] == "!"}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = [*wheel["packages"], wheel["hooks"]["custom"]["path"]]
    assert {PurePosixPath(path).parts[0] for path in needed} <= given
    assert rules[0] == "*"
    assert [name for name in given if name[0] == "." or not (ROOT / name).exists()] == []
