import sys

__version__ = "1.2.0"

if sys.platform == "win32":
    sys.exit("In Between does not run on Windows itself. Install WSL with `wsl --install`, and run it there.")
