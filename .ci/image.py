"""Follows the Dockerfile without Docker, with a scratch folder for /opt, and tries the result.

The service runs on loopback, away from the source, and as the image's user if this is root.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

SOURCE = Path(__file__).resolve().parent.parent
SYSTEM_PATH = "/usr/bin:/bin"


def instructions(opt):
    text = (SOURCE / "Dockerfile").read_text().replace("\\\n", " ").replace("/opt/", f"{opt}/")
    return re.findall(r"^([A-Z]+) (.*)$", text, re.MULTILINE)


def copy(sources, target):
    for source in sources:
        if source.is_dir():
            shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(source, target)


def lend_kernels(opt):
    """Put the kernels that the tests compiled where `warm-up` would write the same ones."""
    (packages,) = opt.glob("*/lib/python*/site-packages")
    for cached in SOURCE.glob("odds/**/__pycache__/*.nb[ci]"):
        shutil.copy(cached, packages / cached.relative_to(SOURCE))


def build(opt):
    """Run the build steps. Returns the image's variables and its other instructions."""
    folder, variables, others = opt, {"PATH": SYSTEM_PATH}, {}
    for word, rest in instructions(opt):
        if word == "WORKDIR":
            (folder := Path(rest)).mkdir(parents=True)
        elif word == "COPY" and rest.startswith("--from"):
            shutil.rmtree(folder)  # The last stage has nothing of the build but what it copies.
        elif word == "COPY":
            *sources, target = rest.split()
            copy([SOURCE / source for source in sources], folder / target)
        elif word == "RUN":
            if "warm-up" in rest:
                lend_kernels(opt)
            environment = {**os.environ, "PATH": SYSTEM_PATH}
            subprocess.run(rest, shell=True, check=True, cwd=folder, env=environment)
        elif word == "ENV":
            variables |= (pair.split("=") for pair in rest.replace("$PATH", SYSTEM_PATH).split())
        else:
            others[word] = rest
    return variables, others


def get(port, path):
    with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}{path}") as response:
        return response.read()


def wait_until_warm(server, port):
    deadline = time.monotonic() + 300
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(URLError):
            if not json.loads(get(port, "/health"))["warming"]:
                return
        time.sleep(0.2)
    sys.exit("The image's service did not become ready.")


def try_out(opt, variables, others):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    local = {"FLIP_ODDS_HOST": "127.0.0.1", "FLIP_ODDS_PORT": str(port), "HOME": "/nonexistent"}
    inside = {"cwd": "/", "env": {**variables, **local, "NUMBA_DEBUG_CACHE": "1"}}
    user, group = map(int, others["USER"].split(":"))
    assert user != 0, "the image runs as root"
    if os.geteuid() == 0:
        inside |= {"user": user, "group": group, "extra_groups": []}
    entry, log = json.loads(others["ENTRYPOINT"]), opt / "log"
    health_check = json.loads(others["HEALTHCHECK"].partition("CMD")[2])

    assert subprocess.run(health_check, capture_output=True, **inside).returncode == 1
    with log.open("w") as output:
        server = subprocess.Popen([*entry, *json.loads(others["CMD"])], stdout=output, **inside)
    try:
        wait_until_warm(server, port)
        subprocess.run(health_check, check=True, **inside)
        assert b'"17/91"' in get(port, "/v1/flip7/odds?hand=3,7,10")
        assert get(port, "/openapi.yaml") == (SOURCE / "openapi.yaml").read_bytes()
        assert b"swagger" in get(port, "/docs")
        assert b"flip7-advisor" in get(port, "/widget.js")
        (installed,) = opt.glob("*/lib/python*/site-packages/service")
        for file in (SOURCE / "service").glob("static/**/*.*"):
            assert (installed / file.relative_to(SOURCE / "service")).is_file(), file
    finally:
        server.terminate()
    assert server.wait(60) == 0
    assert "[cache] data loaded" in log.read_text(), "the image's kernels were not used"
    assert b"17/91" in subprocess.check_output([*entry, "flip7", "3", "7", "10"], **inside)


if __name__ == "__main__":
    scratch = Path(sys.argv[1]).resolve()
    try_out(scratch, *build(scratch))
    print("The Dockerfile's steps give a working service.")
