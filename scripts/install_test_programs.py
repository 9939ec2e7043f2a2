"""Install the two programs that the tests need and pip does not bring: Chromium and PostgreSQL."""

import os
import shutil
import subprocess
import sys
from pathlib import Path


def has_postgres() -> bool:
    return bool(shutil.which("initdb") or list(Path("/usr/lib/postgresql").glob("*/bin/initdb")))


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def install(package: str) -> None:
    if shutil.which("apt-get"):
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        apt = apt if is_root() else ["sudo", *apt]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "--yes", "--no-install-recommends", package], check=True)
    elif shutil.which("brew"):
        subprocess.run(["brew", "install", package], check=True)
    else:
        sys.exit(f"The tests need {package}. Install it, put it on PATH, and run them again.")


if not shutil.which("chromium"):
    if is_root() and shutil.which("apt-get"):
        install("chromium")
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
if not has_postgres():
    install("postgresql")
