"""ZIP files in the forms that writers give them. The numbers are sections of PKWARE's APPNOTE."""

import struct
import zlib

SEE_ZIP64 = 0xFFFFFFFF


def extra(id_, content):
    return struct.pack("<HH", id_, len(content)) + content


def packed(
    members,
    *,
    wide=(),
    states_all=False,
    zip64_end=False,
    descriptor=None,
    marker=b"",
    prefix=b"",
    comment=b"",
    suffix=b"",
    rename=str.encode,
    unicode_paths=False,
):
    """`members` are pairs of a name and its text.

    `wide` names the values that stand in the ZIP64 field (4.5.3), and `states_all` puts the others
    there too. `descriptor` starts the sizes that follow each member (4.3.9). The offsets count a
    `marker` at the start (8.5.3), and not a `prefix`.
    """
    body, directory = marker, b""
    for path, text in members:
        name, content = rename(path), text.encode()
        data, crc = zlib.compress(content, wbits=-15), zlib.crc32(content)
        values = {"size": len(content), "packed": len(data), "offset": len(body)}
        stated = {key: SEE_ZIP64 if key in wide else value for key, value in values.items()}
        local = extra(0x5455, bytes(5))
        if unicode_paths:
            local += extra(0x7075, struct.pack("<BI", 1, zlib.crc32(name)) + path.encode())
        fields = local
        if wide:
            listed = [value for key, value in values.items() if states_all or key in wide]
            fields += extra(1, struct.pack(f"<{len(listed)}Q", *listed))

        start = struct.pack("<5H", 45, 0 if descriptor is None else 8, 8, 0, 33)
        sizes = struct.pack("<3I", crc, len(data), len(content))
        body += b"PK\3\4" + start + (sizes if descriptor is None else bytes(12))
        body += struct.pack("<HH", len(name), len(local)) + name + local + data
        body += b"" if descriptor is None else descriptor + sizes
        directory += b"PK\1\2\x2d\0" + start
        directory += struct.pack("<3I", crc, stated["packed"], stated["size"])
        directory += struct.pack("<5HII", len(name), len(fields), 0, 0, 0, 0, stated["offset"])
        directory += name + fields

    totals = (len(members), len(members), len(directory), len(body))
    end = b""
    if zip64_end:
        end = b"PK\6\6" + struct.pack("<QHHII4Q", 44, 45, 45, 0, 0, *totals)
        end += b"PK\6\7" + struct.pack("<IQI", 0, len(body + directory), 1)
        totals = (0xFFFF, 0xFFFF, SEE_ZIP64, SEE_ZIP64)
    end += b"PK\5\6" + struct.pack("<4HIIH", 0, 0, *totals, len(comment)) + comment
    return prefix + body + directory + end + suffix
