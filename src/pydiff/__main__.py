"""The start of a `pydiff` process, and of `python -m pydiff`."""

import atexit
import gc
import os


def run() -> None:
    """Run the command, without the work that would take longer than a small photo does."""
    # The collector would walk every library's objects again and again as they load, and once more at exit.
    gc.disable()  # until `resume_collector`
    atexit.register(gc.freeze)
    # Pydantic's search for plugins reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    from pydiff.cli.main import main

    main()


if __name__ == "__main__":
    run()
