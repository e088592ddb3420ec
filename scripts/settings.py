"""The words of `make deploy SET=...`, checked before anything is built or changed."""

import re
from collections.abc import Mapping

from tacit_local.addresses import read_origin
from tacit_local.aws.template import template
from tacit_local.failure import Failure

_SETTING = re.compile(
    r"""(?P<name>\w+)=
    (?: (?P<quote>['"]) (?P<quoted>.*?) (?P=quote) (?=\s+\w+=|$) | (?!['"]) (?P<bare>\S*) ) \s*""",
    re.VERBOSE | re.DOTALL,
)
"""No shell reads it, so quotes count only round a whole value, and nothing else is special."""
_SET_BY_US = ("EmulatorUrl", "PassphraseSerial")


def read_settings(text: str) -> dict[str, str]:
    """SAM would pass over a misspelt name in silence. No message quotes a passphrase."""
    known = [name for name in template().document["Parameters"] if name not in _SET_BY_US]
    settings: dict[str, str] = {}
    rest = text.strip()
    while rest:
        found = _SETTING.match(rest)
        if not found or (name := found["name"]) not in known:
            word = re.split(r"\W", rest)[0] or rest[0]
            what = "What follows Passphrase" if "Passphrase" in settings else repr(word)
            raise Failure(
                f"{what} is not a setting. Give Name=value, or Name='several words', "
                f"for: {', '.join(known)}."
            )
        value, rest = (found["quoted"] or found["bare"] or "").strip(), rest[found.end() :]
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
        given = "" if rule.get("NoEcho") else f": {value!r}"
        raise Failure(f"{name} {rule['ConstraintDescription']}{given}.")
