"""The account's budget. Its API is global, while many regions have no resource for it."""

from contextlib import suppress
from typing import TYPE_CHECKING

from scripts.stack import Stack

if TYPE_CHECKING:
    from types_boto3_budgets import BudgetsClient


def set_budget(stack: Stack, email: str, dollars: str) -> None:
    """With no address to warn, there is no budget."""
    remove_budget(stack)
    if email:
        budgets: BudgetsClient = stack.session.client("budgets")
        budgets.create_budget(
            AccountId=stack.account,
            Budget={
                "BudgetName": _name(stack),
                "BudgetType": "COST",
                "TimeUnit": "MONTHLY",
                "BudgetLimit": {"Amount": dollars, "Unit": "USD"},
                # Else an account that runs on sign-up credits is not warned until they are gone.
                "CostTypes": {"IncludeCredit": False, "IncludeRefund": False},
            },
            NotificationsWithSubscribers=[
                {
                    "Notification": {
                        "NotificationType": "ACTUAL",
                        "ComparisonOperator": "GREATER_THAN",
                        "Threshold": 80,
                    },
                    "Subscribers": [{"SubscriptionType": "EMAIL", "Address": email}],
                }
            ],
        )


def remove_budget(stack: Stack) -> None:
    budgets: BudgetsClient = stack.session.client("budgets")
    with suppress(budgets.exceptions.NotFoundException):
        budgets.delete_budget(AccountId=stack.account, BudgetName=_name(stack))


def _name(stack: Stack) -> str:
    return f"tacit-{stack.region}-{stack.name}"
