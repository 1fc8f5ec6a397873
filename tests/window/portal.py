"""Plays a desktop's file dialog. It prints each request, and answers with its next argument."""

import json
import sys
from pathlib import Path

from gi.repository import Gio, GLib

PORTAL = "org.freedesktop.portal"
METHOD = """<method name="{}"><arg type="s"/><arg type="s"/><arg type="a{{sv}}"/>
    <arg type="o" direction="out"/></method>"""
INTERFACE = f"""<node><interface name="{PORTAL}.FileChooser">
    {METHOD.format("OpenFile")}{METHOD.format("SaveFile")}</interface></node>"""


def answer(bus, sender, path, _interface, method, parameters, call):
    print(json.dumps([method, *parameters.unpack()]), flush=True)
    handle = f"{path}/request/1"
    call.return_value(GLib.Variant("(o)", (handle,)))
    name = sys.argv.pop(1)
    uris = {"uris": GLib.Variant("as", [Path(name).absolute().as_uri()])}
    response = GLib.Variant("(ua{sv})", (1, {}) if name == "cancel" else (0, uris))
    bus.emit_signal(sender, handle, f"{PORTAL}.Request", "Response", response)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/freedesktop/portal/desktop",
                    Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], answer)
Gio.bus_own_name_on_connection(bus, f"{PORTAL}.Desktop", 0, lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
