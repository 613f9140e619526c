"""python -m fuzz NAME [libFuzzer options, such as -max_total_time=180]

A failing input is saved in build/. Add it to the seeds in fuzz/targets.py, which a test runs.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["odds", "service"]):
    from fuzz.targets import TARGETS


def main(arguments: list[str]) -> None:
    if not arguments or arguments[0] not in TARGETS:
        sys.exit(f"{__doc__}\nNAME is one of: {', '.join(TARGETS)}")
    name, *options = arguments
    check, seeds = TARGETS[name]
    Path("build").mkdir(exist_ok=True)
    with TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_bytes(seed)
        defaults = ["-max_len=2048", "-timeout=5", f"-artifact_prefix=build/{name}-"]
        atheris.Setup(["fuzz", corpus, *defaults, *options], check)
        atheris.Fuzz()


main(sys.argv[1:])
