import pytest
from desktop import Desktop
from driver import App


@pytest.fixture(scope="session")
def desktop():
    screen = Desktop()
    yield screen
    screen.close()


@pytest.fixture
def launch(nimstep, desktop, tmp_path):
    """Starts `nimstep open ARGUMENTS` in an empty folder."""
    apps = []

    def start(*arguments, **options):
        folder = tmp_path / f"run{len(apps)}"
        folder.mkdir()
        apps.append(App(nimstep, desktop, folder, *arguments, **options))
        apps[-1].attach()
        return apps[-1]

    yield start
    for app in apps:
        app.close()


@pytest.fixture
def app(launch):
    """Named, so that the stage has none of a first start's buttons."""
    return launch("nim")
