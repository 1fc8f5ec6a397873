import platform
import shutil

import browsers
import pytest
from page_driver import DESKTOP, Page


@pytest.fixture(scope="session")
def browser(needs):
    needs("chromedriver")
    system = platform.freedesktop_os_release()
    if "ubuntu" in system["ID"] + system.get("ID_LIKE", "") and (
            shutil.which("chromium") or "/snap/").startswith("/snap/"):
        pytest.skip("Ubuntu's Chromium is a snap, which cannot read the tests' files")
    driver = browsers.chromium()
    yield driver
    driver.quit()


@pytest.fixture
def export(run, browser, tmp_path):
    def export(*arguments, size=DESKTOP):
        run("export", *arguments, "-o", "page.html")
        return Page(browser, tmp_path / "page.html", size)

    yield export
    assert browser.get_log("browser") == []
