import os
import platform
import shutil

import pytest
from page_driver import DESKTOP, Page
from selenium import webdriver
from selenium.webdriver.chrome.service import Service


@pytest.fixture(scope="session")
def browser(needs):
    needs("chromedriver")
    system = platform.freedesktop_os_release()
    if "ubuntu" in system["ID"] + system.get("ID_LIKE", "") and (
            shutil.which("chromium") or "/snap/").startswith("/snap/"):
        pytest.skip("Ubuntu's Chromium is a snap, which cannot read the tests' files")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "disable-dev-shm-usage"):
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    yield driver
    driver.quit()


@pytest.fixture
def export(run, browser, tmp_path):
    def export(*arguments, size=DESKTOP):
        run("export", *arguments, "-o", "page.html")
        return Page(browser, tmp_path / "page.html", size)

    yield export
    assert browser.get_log("browser") == []
