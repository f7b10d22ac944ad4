"""A screen reader's view of the game, over AT-SPI. It presses what each argument names,
and waits for the last.

It prints the tree before each press and at the end, and every announcement as it comes.
"""
import sys
import time

import pyatspi
from gi.repository import GLib

PATIENCE = 120


def walk(node):
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


def until(find):
    end = time.time() + PATIENCE
    while time.time() < end:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            nodes = list(walk(pyatspi.Registry.getDesktop(0)))
            if (found := next(filter(find, nodes), None)) is not None:
                return found, [f"{node.getRoleName()}: {node.name}" for node in nodes]
        except GLib.Error:
            pass  # The tree changed under the walk.
        time.sleep(0.1)
    sys.exit("waited in vain")


pyatspi.Registry.registerEventListener(
    lambda event: print("announced:", event.any_data), "object:announcement"
)
for name in sys.argv[1:]:
    print("looking for", name, flush=True)
    node, tree = until(lambda node: node.name.startswith(name))
    print(*tree, sep="\n")
    if name != sys.argv[-1]:
        node.queryAction().doAction(0)
