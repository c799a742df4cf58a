"""Calls a student's function, inside the fence. The arguments are its file, its name and the heaps."""

import builtins
import os
import sys

# The exit status that nimscope knows for this.
NO_FUNCTION = 66

file, name, *heaps = sys.argv[1:]
module = sys.modules["submission"] = type(sys)("submission")
read_line = input


def plain(value: object) -> str:
    """Returns the values in a tuple, a list, a dictionary or an object, in their order."""
    if isinstance(value, dict):
        return plain(list(value.values()))
    if hasattr(value, "__iter__") and not isinstance(value, (str, bytes)):
        return " ".join(map(plain, value))
    if getattr(value, "__dict__", None):
        return plain(vars(value))
    return str(value).replace("\n", " ")


def find() -> object:
    """Returns the function, or else the method of that name in one of the student's classes, or None."""
    for value in vars(module).values():
        if name not in vars(module) and isinstance(value, type) and name in vars(value):
            return getattr(value(), name)
    return vars(module).get(name)


def answer_and_end(function) -> None:
    """Ends the process at once, so that no loop or thread of the student's goes on."""
    builtins.input = read_line
    try:
        returned = plain(function([int(heap) for heap in heaps]))
    except BaseException:
        show_crash(*sys.exc_info())
        os._exit(1)
    print("\nreturned: " + returned, file=sys.__stdout__, flush=True)
    os._exit(0)


def input_while_loading(prompt: object = "") -> str:
    """A menu after the function may ask again for ever when the input ends. By then the function can be called."""
    try:
        return read_line(prompt)
    except EOFError:
        if function := find():
            answer_and_end(function)
        raise


def show_crash(kind, error, calls) -> None:
    """Leaves out our own calls, which would only puzzle the student."""
    while calls and calls.tb_frame.f_globals is globals():
        calls = calls.tb_next
    error.__suppress_context__ = True
    sys.__excepthook__(kind, error.with_traceback(calls), calls)


sys.excepthook = show_crash
sys.argv = [file]
builtins.input = input_while_loading
module.__file__ = os.path.abspath(file)
try:
    with open(file, "rb") as source:
        exec(compile(source.read(), file, "exec"), vars(module))
except (Exception, SystemExit):
    # What comes after the function, such as a game loop, is no part of it.
    if not find():
        raise
if function := find():
    answer_and_end(function)
print(f"There is no function {name} in {file}.", file=sys.stderr)
sys.exit(NO_FUNCTION)
