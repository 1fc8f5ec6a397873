import functools
import http.server
import os
import shutil
import threading
from pathlib import Path

import browsers
import pytest
from web_driver import DESKTOP, WebApp

BUILT = Path(os.environ.get("NIMSTEP_WEB", Path(__file__).parents[2] / "build-web"))


@pytest.fixture(scope="session", params=["chromium", "firefox"])
def browser(request):
    driver = (browsers.chromium() if request.param == "chromium"
              else browsers.firefox(BUILT / "emscripten/bin/geckodriver"))
    driver.set_script_timeout(120)
    yield driver
    driver.quit()


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    """The one file, with nothing beside it, under a name that an address must escape."""
    folder = tmp_path_factory.mktemp("web") / "Мой класс"
    folder.mkdir()
    shutil.copy(BUILT / "nimstep.html", folder)
    return folder


@pytest.fixture(scope="session")
def host(folder):
    """A plain static host of the tests' own, and the paths that it has been asked for."""
    asked = []

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *unused):
            asked.append(self.path)

    server = http.server.ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(Handler, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}", asked
    server.shutdown()


@pytest.fixture
def visit(browser, folder):
    """Opens the file from disk, as someone who has never been there."""
    apps = []

    def visit(address="", size=DESKTOP):
        apps.append(WebApp(browser, folder, size))
        apps[-1].open(address)
        return apps[-1]

    yield visit
    for app in apps[-1:]:
        app.leave()
