"""A variable font of one glyph: a bar as many units wide as the weight, whose default is 100."""

from struct import pack

LETTER = "\uA000"


def variable_font():
    glyph = pack(">5h2H4B8h", 1, 0, 0, 100, 700, 3, 0, 1, 1, 1, 1, 0, 0, 100, 0, 0, 700, 0, -700)
    glyph += bytes(2)
    # At weight 900, the two right corners and the advance have moved by 800.
    deltas = b"\0\x47" + pack(">8h", 0, 0, 800, 800, 0, 800, 0, 0) + b"\x87\0"
    variation = pack(">4Hh", 1, 10, len(deltas), 0xA000, 0x4000) + deltas
    tables = {
        b"cmap": pack(">4HI", 0, 1, 3, 10, 12) + pack(">2H6I", 12, 0, 28, 0, 1, 0xA000, 0xA000, 1),
        b"fvar": pack(">8H4s3i2H", 1, 0, 16, 2, 1, 20, 0, 8, b"wght",
                      100 << 16, 100 << 16, 900 << 16, 0, 256),
        b"glyf": glyph,
        b"gvar": pack(">4HI2H4I", 1, 0, 1, 0, 32, 2, 1, 32, 0, 0, len(variation)) + variation,
        b"head": pack(">4I2H16x4h2H3h", 1 << 16, 0, 0, 0x5F0F3CF5, 0, 2048, 0, 0, 100, 700,
                      0, 8, 2, 1, 0),
        b"hhea": pack(">I3hH22xH", 1 << 16, 800, -200, 0, 100, 2),
        b"hmtx": pack(">4H", 100, 0, 100, 0),
        b"loca": pack(">3I", 0, 0, len(glyph)),
        b"maxp": pack(">I3H22x", 1 << 16, 2, 4, 1),
    }
    directory, body = pack(">I4H", 1 << 16, len(tables), 128, 3, 16), b""
    for tag, table in tables.items():
        directory += pack(">4s3I", tag, 0, 12 + 16 * len(tables) + len(body), len(table))
        body += table + bytes(-len(table) % 4)
    return directory + body
