import subprocess
import sys

AS_ON_MACOS = """
import resource
resource.getrlimit = lambda kind: (256, resource.RLIM_INFINITY)
resource.setrlimit = lambda kind, limits: print(limits[0])
from tilegames.server.load import warm_up
warm_up()
"""


def test_an_infinite_limit_on_open_files_is_not_asked_for():
    assert subprocess.check_output([sys.executable, "-c", AS_ON_MACOS], text=True) == "10240\n"
