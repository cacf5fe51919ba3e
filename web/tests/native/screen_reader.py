"""Sees the game through AT-SPI, as a screen reader does.

screen_reader.py tree          prints the window's tree as JSON
screen_reader.py click NAME    does the default action of the node with that name
"""

import json
import sys

import pyatspi


def describe(node):
    box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    return {
        "role": node.getRoleName(),
        "name": node.name,
        "description": node.description,
        "focused": node.getState().contains(pyatspi.STATE_FOCUSED),
        "box": {"x": box.x, "y": box.y, "width": box.width, "height": box.height},
        "children": [describe(child) for child in node],
    }


window = pyatspi.Registry.getDesktop(0)[0][0]
match sys.argv[1:]:
    case ["tree"]:
        json.dump(describe(window), sys.stdout)
    case ["click", name]:
        pyatspi.findDescendant(window, lambda node: node.name == name).queryAction().doAction(0)
    case _:
        sys.exit(__doc__)
