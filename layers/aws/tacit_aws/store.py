"""Tables in DynamoDB, one item each. Play needs no transactions, scans or indexes."""

import zlib
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from botocore.exceptions import BotoCoreError, ClientError

from tacit.ports import Conflict, Stored, Unavailable

if TYPE_CHECKING:
    from types_boto3_dynamodb import DynamoDBClient

Item = Mapping[str, Any]


class DynamoStore:
    def __init__(self, client: "DynamoDBClient", table_name: str, closed_kept_ms: int = 0) -> None:
        self._closed_kept_ms = closed_kept_ms
        self._client = client
        self._table_name = table_name

    def load(self, code: str) -> Stored | None:
        return _stored(self._get(f"table#{code}"))

    def save(self, code: str, stored: Stored) -> None:
        item = {
            **_key(f"table#{code}"),
            "version": {"N": str(stored.version)},
            # Writes are charged by the kilobyte, and a game's record compresses to about a third.
            "state": {"B": zlib.compress(stored.text.encode())},
            "expires": {"N": str(stored.expires)},
            "ttl": _ttl(stored.expires + self._closed_kept_ms),
        }
        self._call(
            self._client.put_item,
            Item=item,
            ReturnValuesOnConditionCheckFailure="ALL_OLD",
            **follows(stored.version - 1),
        )

    def shelve(self, key: str, record: str, expires: int) -> None:
        item = {**_key(f"record#{key}"), "record": {"B": zlib.compress(record.encode())}}
        self._call(self._client.put_item, Item=item | {"ttl": _ttl(expires)})

    def shelved(self, key: str) -> str | None:
        item = self._get(f"record#{key}")
        return zlib.decompress(item["record"]["B"]).decode() if item else None

    def unshelve(self, key: str) -> None:
        self._call(self._client.delete_item, Key=_key(f"record#{key}"))

    def link(self, connection: str, code: str, expires: int) -> str | None:
        item = {**_key(f"connection#{connection}"), "code": {"S": code}, "ttl": _ttl(expires)}
        return _code(self._call(self._client.put_item, Item=item, ReturnValues="ALL_OLD"))

    def unlink(self, connection: str) -> str | None:
        key = _key(f"connection#{connection}")
        return _code(self._call(self._client.delete_item, Key=key, ReturnValues="ALL_OLD"))

    def beat(self, code: str, member: int, now: int, expires: int) -> Mapping[int, int]:
        update = f"SET m{member} = :number, #ttl = :ttl"
        return _beats(self._update(f"beats#{code}", update, now, expires))

    def beats(self, code: str) -> Mapping[int, int]:
        return _beats(self._get(f"beats#{code}"))

    def add(self, counter: str, expires: int, amount: int = 1) -> int:
        update = "SET #ttl = :ttl ADD tally :number"
        item = self._update(f"count#{counter}", update, amount, expires)
        return int(item["tally"]["N"])

    def total(self, counter: str) -> int:
        item = self._get(f"count#{counter}")
        return int(item["tally"]["N"]) if item else 0

    def expiring(self, after: int, before: int) -> Iterator[tuple[str, Stored]]:
        """The code and state of each table that expires between these times."""
        for page in self._client.get_paginator("scan").paginate(
            TableName=self._table_name,
            ConsistentRead=True,
            FilterExpression="expires > :after AND expires < :before",
            ExpressionAttributeValues={":after": {"N": str(after)}, ":before": {"N": str(before)}},
        ):
            for item in page["Items"]:
                if stored := _stored(item):
                    yield item["pk"]["S"].removeprefix("table#"), stored

    def _get(self, key: str) -> Item:
        reply = self._call(self._client.get_item, Key=_key(key), ConsistentRead=True)
        item: Item = reply.get("Item", {})
        return item

    def _update(self, key: str, expression: str, number: int, expires: int) -> Item:
        item: Item = self._call(
            self._client.update_item,
            Key=_key(key),
            UpdateExpression=expression,
            ExpressionAttributeNames={"#ttl": "ttl"},
            ExpressionAttributeValues={":number": {"N": str(number)}, ":ttl": _ttl(expires)},
            ReturnValues="ALL_NEW",
        )["Attributes"]
        return item

    def _call(self, operation: Callable[..., Item], **request: Any) -> Item:
        try:
            return operation(TableName=self._table_name, **request)
        except ClientError as error:
            reply: Item = error.response
            if reply["Error"]["Code"] == "ConditionalCheckFailedException":
                raise Conflict(_stored(reply.get("Item", {}))) from None
            raise Unavailable(reply["Error"]["Code"]) from error
        except BotoCoreError as error:
            raise Unavailable(type(error).__name__) from error


def follows(version: int) -> dict[str, Any]:
    """The condition that makes simultaneous plays safe."""
    if version == 0:
        return {"ConditionExpression": "attribute_not_exists(pk)"}
    return {
        "ConditionExpression": "version = :before",
        "ExpressionAttributeValues": {":before": {"N": str(version)}},
    }


def _key(key: str) -> dict[str, Any]:
    return {"pk": {"S": key}}


def _ttl(expires: int) -> dict[str, str]:
    return {"N": str(expires // 1000 + 1)}


def _stored(item: Item) -> Stored | None:
    if not item:
        return None
    text = zlib.decompress(item["state"]["B"]).decode()
    return Stored(int(item["version"]["N"]), text, int(item["expires"]["N"]))


def _code(reply: Item) -> str | None:
    code: str | None = reply.get("Attributes", {}).get("code", {}).get("S")
    return code


def _beats(item: Item) -> dict[int, int]:
    return {int(name[1:]): int(value["N"]) for name, value in item.items() if name[0] == "m"}
