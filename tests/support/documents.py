"""PDF and Word files, as small as their formats allow."""

import docx


def write_pdf(path, *pages):
    """Each page is a list of lines in Latin-1."""
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"",
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for lines in pages:
        drawn = b"BT /F 12 Tf 14 TL 72 720 Td %b ET" % b" ".join(b"(%b) '" % line.encode("latin-1") for line in lines)
        objects.append(b"<</Length %d>>stream\n%b\nendstream" % (len(drawn), drawn))
        frame = b"/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>"
        objects.append(b"<</Type/Page/Parent 2 0 R%b/Contents %d 0 R>>" % (frame, len(objects)))
    kids = b" ".join(b"%d 0 R" % number for number in range(5, len(objects) + 1, 2))
    objects[1] = b"<</Type/Pages/Kids[%b]/Count %d>>" % (kids, len(pages))
    content, table = b"%PDF-1.4\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, body in enumerate(objects, start=1):
        table += b"%010d 00000 n \n" % len(content)
        content += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    trailer = b"trailer<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF" % (len(objects) + 1, len(content))
    path.write_bytes(content + table + trailer)


def write_docx(path, paragraph, cell):
    document = docx.Document()
    document.add_paragraph(paragraph)
    document.add_table(1, 1).cell(0, 0).text = cell
    document.save(path)
