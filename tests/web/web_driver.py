"""The program in a browser, used by keys, a mouse and a finger."""

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

DESKTOP = (1280, 800)
PHONE = (390, 760)
SMALL_PHONE = (320, 568)
PHONE_ON_ITS_SIDE = (760, 390)

# Firefox shows a test's script only what is on the window, and not the page's own names.
SHOW_NAMES = """
    if (!("isMoving" in window) && document.readyState === "complete"
            && document.getElementById("program")) {
        const getters = ["page", "engine", "isMoving", "addressTimer", "byId"]
            .map((name) => `${name}: { get: () => ${name} }`);
        document.head.append(Object.assign(document.createElement("script"),
            { textContent: `Object.defineProperties(window, { ${getters} });` }));
    }
"""


class WebApp:
    def __init__(self, browser, folder, size):
        self.browser = browser
        self.folder = folder
        self.size = size
        self.is_chromium = browser.name != "firefox"
        if self.is_chromium:
            phone = size != DESKTOP
            browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
                "width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": phone})
            browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": phone})
        else:
            browser.set_window_size(1280, 900)

    def open(self, address="", page=None):
        page = page or (self.folder / "nimstep.html").as_uri()
        self.browser.get("about:blank")
        if self.is_chromium or self.size == DESKTOP:
            self.browser.get(f"{page}#{address}" if address else page)
        else:
            # Firefox has no window so narrow.
            self.open_in_frame(f"{page}#{address}")
        self.settle()

    def open_in_frame(self, source, attributes=""):
        outer = self.folder / "outer.html"
        outer.write_text(f'<body style="margin:0"><iframe style="border:0" width={self.size[0]} '
                         f'height={self.size[1]} {attributes} src="{source}"></iframe>')
        self.browser.get(outer.as_uri())
        self.browser.switch_to.frame(0)

    def leave(self):
        self.js("try { localStorage.clear(); } catch (refusal) {}")
        if self.is_chromium:
            assert self.browser.get_log("browser") == []
        self.browser.get("about:blank")

    def js(self, script, *arguments):
        return self.browser.execute_script(SHOW_NAMES + script, *arguments)

    def js_later(self, script, *arguments):
        """It is given one more argument, to call with its result."""
        return self.browser.execute_async_script(script, *arguments)

    def go(self, address):
        """To another address of the page that is open, as by a link."""
        self.js_later("""addEventListener("hashchange", () => arguments[1](), { once: true });
                         history.replaceState(null, "", "#");
                         location.hash = arguments[0];""", address)
        self.settle()

    def wait(self, condition):
        return WebDriverWait(self.browser, 30, 0.02).until(lambda _: condition())

    def settle(self):
        """Until every input has been answered. The picture may still be moving."""
        self.wait(lambda: self.js("""
            return typeof page === "object" && page && !document.querySelector("main").hidden &&
                engine.waiting.length === 0 &&
                (engine.isIdle || engine.current.request.do === "frame")
            """))

    def rest(self):
        """Until the picture has stopped, too."""
        self.settle()
        self.wait(lambda: self.js("return engine.isIdle && !isMoving"))

    def __getitem__(self, name):
        return self.browser.find_element(By.ID, name)

    def text(self, name):
        return " ".join(self[name].get_attribute("textContent").split())

    def said(self):
        return self.text("say")

    def notice(self):
        return self.text("notice-lines")

    def address(self):
        self.wait(lambda: self.js("return addressTimer === 0"))
        return self.js("return location.hash.slice(1)")

    def position(self):
        return self["position"].get_attribute("value")

    def press(self, *keys):
        for key in keys:
            ActionChains(self.browser).send_keys(key).perform()
            self.settle()

    def chord(self, modifier, key):
        ActionChains(self.browser).key_down(modifier).send_keys(key).key_up(modifier).perform()
        self.settle()

    def buttons(self):
        return self.js("return [...quiz.querySelectorAll('button')].map((b) => b.name)")

    def click(self, *labels):
        """A button that can be reached, by the start of its words."""
        for label in labels:
            self.wait(lambda: self.js("""
                const within = document.querySelector("dialog[open]") || document;
                return [...within.querySelectorAll("button")].find((one) => one.checkVisibility()
                    && (one.id === arguments[0] || one.textContent.startsWith(arguments[0])));
                """, label)).click()
            self.settle()

    def select(self, name, words):
        choices = Select(self[name])
        choices.select_by_index(
            next(i for i, one in enumerate(choices.options) if words in one.text)
        )
        self.settle()

    def fill(self, name, text):
        self[name].clear()
        is_line = self[name].tag_name == "input"
        self[name].send_keys(text.replace("\n", Keys.ENTER) if is_line else text)
        self.settle()

    def enter(self, position):
        self.fill("position", position + "\n")

    def open_files(self, *paths):
        self.js("""chooser.hidden = false; window.done = false;
                   chooser.addEventListener("change", () => { window.done = true; })""")
        self.click("more")
        self["chooser"].send_keys("\n".join(map(str, paths)))
        self.wait(lambda: self.js("return window.done && chooser.value === ''"))
        self.settle()

    def on_screen(self, point):
        return [round(n) for n in self.js("""
            const at = new DOMPoint(...arguments[0]).matrixTransform(stage.getScreenCTM());
            return [at.x, at.y];""", point)]

    def drag(self, *points, finger=None):
        """Through points of the canvas. With one, it is a click or a tap."""
        finger = self.size != DESKTOP if finger is None else finger
        kind = "touch" if finger else "mouse"
        actions = ActionBuilder(self.browser, mouse=PointerInput(kind, kind), duration=60)
        first, *rest = map(self.on_screen, points)
        actions.pointer_action.move_to_location(*first).pointer_down().pause(0.15 if rest else 0)
        for point in rest:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()
        self.settle()

    def stones(self):
        """The middle of each disc of the picture at rest, row by row, and from the left."""
        self.rest()
        return sorted(set(map(tuple, self.js("""
            return [...stage.querySelectorAll("rect")].map((r) => [r.getBBox(), r])
                .filter(([b, r]) => Math.abs(b.width - b.height) < 1 && b.width > 8
                    && r.getAttribute("rx") * 2 > b.width - 1 && r.getAttribute("fill") !== "none")
                .map(([b]) => [Math.round(b.x + b.width / 2), Math.round(b.y + b.height / 2)]);
            """))), key=lambda point: point[::-1])

    def is_in_view(self, name):
        return self.js("""
            const box = document.getElementById(arguments[0]).getBoundingClientRect();
            return box.width > 0 && box.top >= 0 && box.left >= 0
                && box.bottom <= innerHeight + 1 && box.right <= innerWidth + 1""", name)

    def focused(self):
        return self.js("return document.activeElement.id || document.activeElement.name")
