"""The SAM CLI and ministack, each in an environment of its own: their pins clash with ours."""

import subprocess
from pathlib import Path

from scripts.lambda_python import lambda_python

_REQUIREMENTS = {
    "sam": ["aws-sam-cli==1.170.0"],
    "ministack": ["ministack==1.5.33", "aws-sam-translator==1.115.0"],
}
_TOOLS = Path(__file__).parents[1] / "build" / "tools"


def tool(name: str) -> Path:
    """The program's path. It is installed first, if need be."""
    home, wanted = _TOOLS / name, _REQUIREMENTS[name]
    stamp = home / "installed"
    if not stamp.is_file() or stamp.read_text().split() != wanted:
        print(f"Installing {wanted[0]} in {home}", flush=True)
        subprocess.run([lambda_python(), "-m", "venv", "--clear", home], check=True)
        subprocess.run([home / "bin" / "pip", "install", "--quiet", *wanted], check=True)
        stamp.write_text("\n".join(wanted))
    return home / "bin" / name
