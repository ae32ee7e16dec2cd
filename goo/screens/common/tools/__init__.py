"""Pointer tools, shared by the editor and the laboratory."""

from goo.screens.common.tools.gestures import Drag, OutlineTool, PlaceTool
from goo.screens.common.tools.tool import Cursor, Guide, Tool, Toolbox, ToolContext, ToolSpec

__all__ = ["Cursor", "Drag", "Guide", "OutlineTool", "PlaceTool", "Tool", "ToolContext", "ToolSpec", "Toolbox"]
