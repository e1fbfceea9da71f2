"""E-books, written as XML."""

XHTML = "application/xhtml+xml"


def book_members(chapters, spine, manifest="", **others):
    """`chapters` maps a path to its body; `spine` has the URLs of some from the folder `o`.

    An item of `manifest` takes the place of the usual one with its id.
    """
    items = "".join(f'<item id="{url}" href="{url}" media-type="{XHTML}"/>' for url in spine)
    order = "".join(f'<itemref idref="{url}"/>' for url in spine)
    return (
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": "<container"
            ' xmlns="urn:oasis:names:tc:opendocument:xmlns:container">'
            '<rootfiles><rootfile full-path="o/p.opf"/></rootfiles></container>',
            "o/p.opf": '<package xmlns="http://www.idpf.org/2007/opf"'
            ' xmlns:dc="http://purl.org/dc/elements/1.1/"><metadata><dc:title>Tides</dc:title>'
            f"</metadata><manifest>{manifest}{items}</manifest><spine>{order}</spine></package>",
        }
        | {
            path: f"<html><head><title/></head><body>{body}</body></html>"
            for path, body in chapters.items()
        }
        | {f"META-INF/{name}.xml": xml for name, xml in others.items()}
    )
