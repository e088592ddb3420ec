"""Starts ministack, in its own Python, with one correction.

Its socket keeps a warm process for each alias, so would go on running the old version after an
alias has moved. Lambda keeps them for each version. This wraps a private name: ministack is pinned.
"""

from ministack.app import main
from ministack.core import lambda_runtime

key = lambda_runtime._worker_key
lambda_runtime._worker_key = lambda name, config, _: key(name, config, config["Version"])
main()
