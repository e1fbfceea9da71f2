"""bundle.py WHEEL FOLDER: makes a wheel self-contained with auditwheel, and prints the new one."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import auditwheel.main
import auditwheel.policy
from auditwheel.libc import Libc
from notices import write_notices

# All that the wheel takes from the system. The manylinux policy would also count on GLib and
# expat, which a small system lacks.
SYSTEM_LIBRARIES = ["libc.so.6", "libm.so.6", "libgcc_s.so.1", "libstdc++.so.6", "libz.so.1"]

# OCR uses the system's Tesseract. A bundled one would bring libjbig, which is under the GPL, and
# would still need its languages and pdftoppm from the system.
TESSERACT = "libtesseract.so."
LEPTONICA = "liblept"


def run(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def repair(wheel: Path, scratch: Path) -> Path:
    """auditwheel has no option to bundle more than its policy asks, so it gets a stricter one."""
    policy_files = auditwheel.policy._POLICY_JSON_MAP
    policies = json.loads(policy_files[Libc.GLIBC].read_text())
    for policy in policies:
        policy["lib_whitelist"] = [n for n in policy["lib_whitelist"] if n in SYSTEM_LIBRARIES]
    policy_files[Libc.GLIBC] = scratch / "policy.json"
    policy_files[Libc.GLIBC].write_text(json.dumps(policies))

    sys.argv = ["auditwheel", "repair", str(wheel), f"--wheel-dir={scratch}"]
    sys.argv += [f"--exclude={TESSERACT}*", f"--exclude={LEPTONICA}*", "--zip-compression-level=0"]
    if auditwheel.main.main():
        sys.exit(f"auditwheel cannot repair {wheel}")
    return next(scratch.glob("*.whl"))


def leave_leptonica_to_tesseract(program: Path) -> None:
    """Distributions differ in its soname, and Tesseract loads the right one."""
    for library in run("patchelf", "--print-needed", program).split():
        if library.startswith(LEPTONICA):
            run("patchelf", "--remove-needed", library, program)


def main() -> None:
    wheel, folder = (Path(word).resolve() for word in sys.argv[1:])
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as name:
        scratch = Path(name)
        repaired = repair(wheel, scratch)
        run("wheel", "unpack", repaired, "--dest", scratch)
        (metadata,) = scratch.glob("*/*.dist-info")
        tree = metadata.parent
        leave_leptonica_to_tesseract(tree / "verbatim/lib/verbatim/verbatim-ocr")
        write_notices(sorted(tree.glob("verbatim.libs/*")), metadata / "licenses/third-party")
        run("wheel", "pack", tree, "--dest-dir", folder)
    print(folder / repaired.name)


if __name__ == "__main__":
    main()
