"""An exported page in the browser, as a reader uses it."""

import base64

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

DESKTOP = (1280, 800)
PHONE = (390, 760)
SMALL_PHONE = (320, 568)
PHONE_ON_ITS_SIDE = (760, 390)


class Page:
    def __init__(self, browser, path, size):
        self.browser = browser
        self.path = path
        self.resize(size)
        self.open()

    def resize(self, size):
        browser = self.browser
        phone = size != DESKTOP
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": phone}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": phone})

    def open(self, anchor=""):
        self.browser.get("about:blank")
        self.browser.get(self.path.as_uri() + anchor)

    def __getitem__(self, name):
        return self.browser.find_element(By.ID, name)

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def said(self):
        return " ".join(self["say"].text.split())

    def anchor(self):
        return self.browser.current_url.partition("#")[2]

    def drawn(self):
        return self["stage"].get_attribute("innerHTML")

    def settle(self):
        WebDriverWait(self.browser, 30, 0.05).until(
            lambda browser: browser.execute_script(
                "return motion.legs === steps[current].legs && motion.share === 1"))

    def drag_motion_to(self, share):
        self.browser.execute_script(
            "progress.value = arguments[0]; progress.dispatchEvent(new Event('input'))", share)

    def drag_in_picture(self, start, end):
        """With the mouse, between two of the question's places. From one to itself is a click."""
        for kind, name in (("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)):
            x, y = self.browser.execute_script("""
                const [x, y, w, h] = quiz.question.places.find((one) => one[4] === arguments[0]);
                const at = new DOMPoint(x + w / 2, y + h / 2).matrixTransform(stage.getScreenCTM());
                return [at.x, at.y];""", name)
            self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", {
                "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1})

    def swipe(self, across):
        for kind, x in (("touchStart", 195), ("touchMove", 195 + across), ("touchEnd", None)):
            points = [{"x": x, "y": 100}] if x else []
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent",
                                         {"type": kind, "touchPoints": points})

    def is_in_view(self, name):
        return self.browser.execute_script(
            "const box = arguments[0].getBoundingClientRect();"
            "return box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth",
            self[name])

    def described(self):
        return self["described"].get_attribute("textContent")

    def printed(self, **options):
        return base64.b64decode(self.browser.execute_cdp_cmd("Page.printToPDF", options)["data"])
