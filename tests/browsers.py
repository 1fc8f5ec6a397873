"""Headless browsers, which ask nothing of any network."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service as ChromeService
from selenium.webdriver.firefox.service import Service as FirefoxService


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "disable-dev-shm-usage",
                 # With no display it believes that there is no mouse.
                 "blink-settings=primaryPointerType=4,availablePointerTypes=4"):
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=ChromeService(shutil.which("chromedriver")), options=options)


def firefox(geckodriver):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    # The same here. 6 is a pointer that is fine, and hovers.
    for name, value in {"ui.primaryPointerCapabilities": 6, "ui.allPointerCapabilities": 6,
                        "dom.w3c_touch_events.enabled": 1, "ui.prefersReducedMotion": 0}.items():
        options.set_preference(name, value)
    service = FirefoxService(str(geckodriver), log_path=os.devnull)
    return webdriver.Firefox(service=service, options=options)
