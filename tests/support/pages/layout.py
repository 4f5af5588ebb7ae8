"""Looking over a table's page at several sizes, as `layout_faults.js` does at one."""

from pathlib import Path

PHONES = [(360, 640), (390, 664), (667, 331), (750, 342), (844, 340)]

_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
# STIX, which Matplotlib also ships, is cut like Times: a quarter narrower than DejaVu.
_IN_BOTH_FONTS = f"""() => {{
    const faults = {_FAULTS}
    const {{ style }} = document.documentElement;
    const brand = () => document.querySelector(".brand").offsetWidth;
    const [wide, wideBrand] = [faults(), brand()];
    for (const family of ["--sans", "--serif"]) style.setProperty(family, "STIXGeneral");
    const [narrow, narrowBrand] = [faults(), brand()];
    for (const family of ["--sans", "--serif"]) style.removeProperty(family);
    if (narrowBrand > wideBrand * 0.9) throw new Error("The narrow font is missing");
    return [...wide.map((it) => `wide: ${{it}}`), ...narrow.map((it) => `narrow: ${{it}}`)];
}}"""


def layout_faults(page, sizes):
    found = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{width}x{height}, {fault}" for fault in page.evaluate(_IN_BOTH_FONTS)]
    return found
