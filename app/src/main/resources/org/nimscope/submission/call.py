"""Calls a student's function, inside the fence. The arguments are its file, its name and the heaps."""

import os
import sys


def plain(value: object) -> str:
    """Returns the values in a tuple, a list, a dictionary or an object, in their order."""
    if isinstance(value, dict):
        return plain(list(value.values()))
    if hasattr(value, "__iter__") and not isinstance(value, (str, bytes)):
        return " ".join(map(plain, value))
    if getattr(value, "__dict__", None):
        return plain(vars(value))
    return str(value).replace("\n", " ")


def load(file: str, name: str) -> dict:
    module = sys.modules["submission"] = type(sys)("submission")
    module.__file__ = os.path.abspath(file)
    sys.argv = [file]
    try:
        with open(file, "rb") as source:
            exec(compile(source.read(), file, "exec"), vars(module))
    except (Exception, SystemExit):
        # A game loop after the function ends so, when it finds no more input. That is no fault of the function.
        if name not in vars(module):
            raise
    return vars(module)


def show_crash(kind, error, calls) -> None:
    """Leaves out our own calls, which would only puzzle the student."""
    while calls and calls.tb_frame.f_globals is globals():
        calls = calls.tb_next
    sys.__excepthook__(kind, error.with_traceback(calls), calls)


def main() -> None:
    file, name, *heaps = sys.argv[1:]
    sys.excepthook = show_crash
    function = load(file, name).get(name)
    if not callable(function):
        sys.exit(f"There is no function {name} in {file}.")
    returned = function([int(heap) for heap in heaps])
    print("\nreturned: " + plain(returned), file=sys.__stdout__, flush=True)
    # This waits for no thread that the file has started.
    os._exit(0)


main()
