# Calls the functions of the file that is named on the command line. Each line of input is a call, and each line of
# output what came of it, in JSON: see src/check/drivers/calls.ts. It runs on Python 2 as well.
import ast
import json
import os
import re
import sys
import traceback

MOST_PRINTED = 1000000
# Console serves input() and sys.stdin.readline(). Nothing can be typed for a file that reads in one of these ways.
OTHER_READING = re.compile(br"/dev/stdin|import stdin|sys\.stdin(?!\.readline)|threading")


class Flood(BaseException):
    pass


class Console:
    """Stands in for the keyboard and the screen during one call."""

    def __init__(self, typed):
        self.typed = list(typed)
        self.printed = 0
        sys.stdin = sys.stdout = sys.stderr = self

    def readline(self):
        return self.typed.pop(0) + "\n" if self.typed else ""

    def write(self, text):
        self.printed += len(text)
        if self.printed > MOST_PRINTED:
            raise Flood()

    def flush(self):
        pass


def is_definition(statement):
    if type(statement).__name__ in ("Assign", "AnnAssign"):
        called = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
        return all(each.id in vars(__builtins__) for each in called if isinstance(each, ast.Name))
    return isinstance(statement, (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef))


def load(path, source):
    """Runs only the definitions, because many files start a game as soon as they are imported."""
    sys.path.insert(0, os.path.dirname(path))
    names = {"__name__": "submission", "__file__": path}
    module = ast.parse(source, path)
    for statement in [each for each in module.body if is_definition(each)]:
        module.body = [statement]
        Console([])
        try:
            exec(compile(module, path, "exec"), names)
        except BaseException:
            pass
    return names


def outcome(function, call):
    if not callable(function):
        return {"is": "absent"}
    Console(call.get("typed", []))
    try:
        return {"is": "returned", "value": function(*call["args"])}
    except Flood:
        return {"is": "flood"}
    except SystemExit:
        return {"is": "exit"}
    except Exception as error:
        frames = traceback.extract_tb(sys.exc_info()[2])[1:]
        # The function has other parameters, or it needs a global that only the whole program sets.
        if not frames or type(error) is NameError:
            return {"is": "absent"}
        name, (path, line) = type(error).__name__, tuple(frames[-1])[:2]
        return {"is": "threw", "types": [name], "text": "%s: %s (%s:%d)" % (name, error, os.path.basename(path), line)}


def main():
    calls, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDWR), 0)
    os.dup2(0, 1)

    def answer(result):
        as_json = lambda value: list(value) if isinstance(value, (set, frozenset)) else repr(value)
        answers.write(json.dumps(result, default=as_json, skipkeys=True) + "\n")
        answers.flush()

    with open(sys.argv[1], "rb") as file:
        source = file.read()
    names = load(sys.argv[1], source)
    answer({"is": "returned"})
    for line in iter(calls.readline, ""):
        call = json.loads(line)
        cannot_be_called = "typed" in call and OTHER_READING.search(source)
        answer(outcome(None if cannot_be_called else names.get(call["name"]), call))


main()
