"""A DynamoDB client in memory, for runs too long for moto. It passes the same contract test."""

import re
from typing import Any

from botocore.exceptions import ClientError

Item = dict[str, Any]


def aws_error(code: str, status: int, **more: Any) -> ClientError:
    reply: Any = {"Error": {"Code": code}, "ResponseMetadata": {"HTTPStatusCode": status}, **more}
    return ClientError(reply, "call")


class MemoryDynamo:
    """Knows only the expressions that the store uses."""

    def __init__(self) -> None:
        self._items: dict[str, Item] = {}

    def get_item(self, **request: Any) -> Item:
        item = self._items.get(request["Key"]["pk"]["S"])
        return {"Item": item} if item else {}

    def put_item(self, **request: Any) -> Item:
        key = request["Item"]["pk"]["S"]
        old = self._items.get(key, {})
        expected = request.get("ExpressionAttributeValues", {}).get(":before")
        if "ConditionExpression" in request and old.get("version") != expected:
            raise aws_error("ConditionalCheckFailedException", 400, Item=old)
        self._items[key] = request["Item"]
        return {"Attributes": old}

    def delete_item(self, **request: Any) -> Item:
        return {"Attributes": self._items.pop(request["Key"]["pk"]["S"], {})}

    def update_item(self, **request: Any) -> Item:
        key, values = request["Key"]["pk"]["S"], request["ExpressionAttributeValues"]
        item = self._items[key] = dict(self._items.get(key, request["Key"]))
        for name, value in re.findall(r"(\w+) = (:\w+)", request["UpdateExpression"]):
            item[name] = values[value]
        for name, value in re.findall(r"ADD (\w+) (:\w+)", request["UpdateExpression"]):
            item[name] = {"N": str(int(item.get(name, {"N": 0})["N"]) + int(values[value]["N"]))}
        return {"Attributes": item}
