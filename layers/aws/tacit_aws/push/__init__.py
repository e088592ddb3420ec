"""Notices by Web Push, for AWS and `tacit serve` alike.

`notifier` posts what `sealing` has signed and encrypted. Only `keys` and `sealing` import
cryptography, and nothing on a move's path imports them.
"""
