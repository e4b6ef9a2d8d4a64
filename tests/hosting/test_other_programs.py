import os
import sys
from unittest.mock import Mock

import pytest

from companion.hosting import gateways, other_programs


@pytest.mark.parametrize("launch", [lambda: other_programs.open_browser("link"), gateways._routing_table])
def test_the_zip_starts_a_program_without_its_own_libraries_and_then_has_them_again(monkeypatch, launch):
    windows, seen = Mock(), []
    path = os.pathsep.join(("/zip/_internal/x", "/usr/bin"))

    def started(*_, **__):
        seen.append((os.environ["PATH"], windows.kernel32.SetDllDirectoryW.call_args.args))
        return Mock()

    with monkeypatch.context() as patch:
        patch.setenv("PATH", path)
        patch.setattr(sys, "_MEIPASS", "/zip/_internal", raising=False)
        patch.setattr("ctypes.windll", windows, raising=False)
        patch.setattr("webbrowser.open", started)
        patch.setattr("subprocess.run", started)
        patch.setattr(sys, "platform", "win32")
        launch()
        started()
    assert seen == [("/usr/bin", (None,)), (path, ("/zip/_internal",))]
