"""Prints every public Python name with its parameters, as JSON. Run it inside a release's `manage.py shell`."""

import ast
import importlib
import inspect
import json
import pkgutil

PACKAGES = [f"games.{name}" for name in ("engine", "bots", "documents", "models", "services", "selectors")]
MODULES = ["accounts.models", "accounts.services", "accounts.signals", "games.jobs", "games.policy", "games.signals"]


def defined_in(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                yield from (f"{node.name}.{inner.name}" for inner in node.body if isinstance(inner, ast.FunctionDef))
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            yield from (name.id for target in targets for name in ast.walk(target) if isinstance(name, ast.Name))


def parameters_of(name):
    """Each parameter's name, kind and whether it may be left out; None for what is not a function or class of ours."""
    value = pkgutil.resolve_name(name)
    is_ours = getattr(value, "__module__", "").startswith(("games.", "accounts."))
    if not (is_ours and callable(value)):
        return None
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:
        return None
    return [[each.name, each.kind.name, each.default is not each.empty] for each in parameters]


def public_names():
    modules = list(MODULES)
    for package in map(importlib.import_module, PACKAGES):
        modules += [found.name for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}.")]
    modules.remove("games.models.storage")
    names = [
        f"{package}:{name}"
        for package in ("games.models", "accounts.services")
        for name, value in vars(importlib.import_module(package)).items()
        if not (name.startswith("_") or inspect.ismodule(value))
    ]
    for module in modules:
        body = ast.parse(inspect.getsource(importlib.import_module(module))).body
        names += [f"{module}:{name}" for name in defined_in(body) if not name.rpartition(".")[2].startswith("_")]
    return {name: parameters_of(name) for name in names}


if __name__ == "__main__":
    print(json.dumps(public_names()))
