"""The two ways into a stack. Setting either as it already is does no harm."""

from typing import TYPE_CHECKING, Any

import boto3

from tacit_aws.ceiling.settings import Settings

if TYPE_CHECKING:
    from types_boto3_apigatewayv2 import ApiGatewayV2Client


class Doors:
    def __init__(self, settings: Settings, session: boto3.Session) -> None:
        self._settings = settings
        self._gateway: ApiGatewayV2Client = session.client("apigatewayv2")
        self._cloudfront: Any = session.client("cloudfront")

    def set_socket(self, is_open: bool) -> None:
        """At a rate of zero, API Gateway turns away every connection and every message.

        The wakes then end by themselves, since bots do not play once nobody is heard from.
        """
        rate = self._settings.messages_per_second if is_open else 0
        self._gateway.update_stage(
            ApiId=self._settings.socket_id,
            StageName="live",
            DefaultRouteSettings={"ThrottlingRateLimit": rate, "ThrottlingBurstLimit": rate},
        )

    def set_site(self, is_open: bool) -> None:
        site = self._cloudfront.get_distribution_config(Id=self._settings.site_id)
        if site["DistributionConfig"]["Enabled"] != is_open:
            self._cloudfront.update_distribution(
                Id=self._settings.site_id,
                IfMatch=site["ETag"],
                DistributionConfig=site["DistributionConfig"] | {"Enabled": is_open},
            )
