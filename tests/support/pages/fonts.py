"""The only fonts that the tests' Chromium sees, so that text takes the same room on any machine.

They are DejaVu's, which Matplotlib ships. No common system font is wider, so what fits here fits.
"""

from importlib.util import find_spec
from pathlib import Path
from xml.sax.saxutils import escape

_FAMILIES = {"serif": "DejaVu Serif", "monospace": "DejaVu Sans Mono"}


def write_fontconfig(folder):
    """Returns the value for FONTCONFIG_FILE."""
    fonts = Path(find_spec("matplotlib").origin).parent / "mpl-data" / "fonts" / "ttf"
    aliases = "".join(
        f"<alias><family>{generic}</family><prefer><family>{name}</family></prefer></alias>"
        for generic, name in _FAMILIES.items()
    )
    path = folder / "fonts.conf"
    path.write_text(
        f"""<fontconfig>
          <dir>{escape(str(fonts))}</dir>
          <cachedir>{escape(str(folder))}</cachedir>
          {aliases}
          <match>
            <edit name="family" mode="append_last"><string>DejaVu Sans</string></edit>
          </match>
        </fontconfig>""",
        encoding="utf-8",
    )
    return str(path)
