import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.argv[1:] and sys.argv[1].endswith(".py") and Path(sys.argv[1]).is_file():
        from errdex.integrations.launcher import launch

        launch(sys.argv[1:])
    else:
        from errdex.cli.main import main

        main(prog_name="errdex")
