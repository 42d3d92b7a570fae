import subprocess
import sys

from builder.paths import DIST, ROOT
from builder.site import build_site, build_zip

try:
    if sys.argv[1:] == ["zip"]:
        build_zip(ROOT / "frostboard.zip")
        print("Wrote frostboard.zip. Unpack it anywhere and open frostboard.html.")
    else:
        build_site(DIST)
        print("The site is in dist/.")
except subprocess.CalledProcessError as error:
    sys.exit(f"The build failed: {error}")
