import sys
from pathlib import Path
from typing import Annotated

from typer import Option

SENTENCE = "Der Merkur ist der Planet, der der Sonne am nächsten ist. Albert Einstein lebte in Bern, nicht in Wien."


def command(
    port: Annotated[int, Option(min=0, max=65535, help="The port to serve on.")] = 8080,
    out: Annotated[Path | None, Option(metavar="DIR", help="Keep the build here, not in a temporary folder.")] = None,
) -> None:
    """Build the sample wiki, print one cross-lingual annotation, and serve."""
    import tempfile

    import xlexica
    from endpoint.server import serve
    from endpoint.settings import Settings
    from xlexica.crosslinking import publish_missing_links

    with tempfile.TemporaryDirectory(prefix="xlexica-demo-") as temporary:
        folder = out or Path(temporary)
        print("Building the sample wiki. The first run also compiles, which takes a minute.", file=sys.stderr)
        xlexica.build(Path(xlexica.__file__).with_name("sample").glob("*.xml"), folder, verbose=True)
        print(f"Found and published {publish_missing_links(folder)} missing language links.", file=sys.stderr)
        print(f"\n{SENTENCE}\n")
        print(xlexica.open(folder).render(SENTENCE, lang="de", output_lang="en", format="table"), flush=True)
        serve(Settings(folder, port=port))
