"""The start of a `pydiff` process, and of `python -m pydiff`."""

import atexit
import gc
import os
import sys


def _skip_last_collection() -> None:
    if "torch" in sys.modules:  # its extensions print pages about leaks if their objects are not collected
        gc.unfreeze()
    else:
        gc.freeze()


def run() -> None:
    """Run the command, without the work that would take longer than a small photo does."""
    # The collector would walk every library's objects again and again as they load, and once more at exit.
    gc.disable()  # until `resume_collector`
    atexit.register(_skip_last_collection)
    # Pydantic's search for plugins reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    from pydiff.cli.main import main

    main()


if __name__ == "__main__":
    run()
