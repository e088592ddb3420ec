"""The words of `make deploy SET=...`, checked before anything is built or changed."""

import re
from collections.abc import Mapping, Sequence

from tacit_local.addresses import read_origin
from tacit_local.aws.template import template
from tacit_local.failure import Failure


def read_settings(words: Sequence[str]) -> dict[str, str]:
    """SAM would pass over a misspelt name in silence."""
    known = [name for name in template().document["Parameters"] if name != "EmulatorUrl"]
    settings = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not equals or name not in known:
            raise Failure(f"{word!r} is not a setting. Give Name=value for: {', '.join(known)}.")
        if name == "DomainName" and value:
            value = read_origin(value).raw_authority
        _check(name, value)
        settings[name] = value
    return settings


def check_together(settings: Mapping[str, str]) -> None:
    if settings.get("DomainName") and not settings.get("CertificateArn"):
        raise Failure("DomainName needs CertificateArn: a certificate for it, from ACM us-east-1.")


def _check(name: str, value: str) -> None:
    rule = template().document["Parameters"][name]
    if rule["Type"] == "Number":
        # No third decimal: 1.000 is a thousand to many.
        if not re.fullmatch(r"[0-9]+(\.[0-9]{1,2})?", value) or float(value) < rule["MinValue"]:
            raise Failure(
                f"{name} must be a plain number of dollars from {rule['MinValue']} up, "
                f"such as 20 or 7.50: {value!r}."
            )
    elif not re.fullmatch(rule["AllowedPattern"], value):
        raise Failure(f"{name} {rule['ConstraintDescription']}: {value!r}.")
