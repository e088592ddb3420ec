"""On AWS the key is in Parameter Store, since CloudFormation can make no secret parameter."""

from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from types_boto3_ssm import SSMClient


class KeyParameter:
    def __init__(self, client: "SSMClient", name: str) -> None:
        self._client = client
        self._name = name

    def read(self) -> str:
        found = self._client.get_parameter(Name=self._name, WithDecryption=True)
        return found["Parameter"]["Value"]

    def keep(self, key: str) -> str:
        """Store this key unless there is one. Returns the one that is there."""
        with suppress(self._client.exceptions.ParameterAlreadyExists):
            self._client.put_parameter(
                Name=self._name, Value=key, Type="SecureString", Overwrite=False
            )
        return self.read()

    def remove(self) -> None:
        with suppress(self._client.exceptions.ParameterNotFound):
            self._client.delete_parameter(Name=self._name)
