"""What the desktop and the OpenGL driver see of the window."""


def test_the_window_has_the_class_that_the_desktop_entry_names(app):
    assert app.window.get_wm_class() == ("nimstep", "nimstep")


def test_opengl_finds_no_fault_with_the_window(launch, monkeypatch, capfd):
    monkeypatch.setenv("NIMSTEP_GL_DEBUG", "1")
    app = launch()
    app.press("Right", "Right")
    app.shows(3)

    app.press("ctrl+e")
    app.click("Size/3840×2160", "Choose a file…")
    app.choose_file("beside.mp4")
    app.says("Exporting")
    app.wait(app.children, "the encoder")

    # At this size the controls grow, and their fonts are made anew.
    app.resize(1920, 1200)
    app.wait(lambda: app.picture().getpixel((1919, 1199)) != (0, 0, 0), "a larger picture")
    app.ask_to_close()
    assert app.process.wait(45) == 0

    reports = capfd.readouterr().err
    assert reports.count("OpenGL note: debug output is on") == 2, "the window's and the export's"
    assert "OpenGL error" not in reports and "OpenGL warning" not in reports
