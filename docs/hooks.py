"""For MkDocs: the README is the home page, and what pages link to in the checkout comes along."""

import posixpath
import re
from pathlib import Path
from typing import Any

from mkdocs.structure.files import File, Files

ROOT = Path(__file__).parents[1]
LOCAL_LINK = re.compile(r"(?<=\]\()(?!\w+:|#)[^)#]+")


def on_files(files: Files, config: Any) -> Files:
    files.append(File.generated(config, "index.md", abs_src_path=str(ROOT / "README.md")))
    waiting = list(files.documentation_pages())
    while waiting:
        page = waiting.pop()
        for link in LOCAL_LINK.findall(page.content_string):
            target = _target(page, link)
            if _place_in_site(target) not in files.src_uris:
                file = File.generated(config, _place_in_site(target), abs_src_path=str(target))
                files.append(file)
                if file.is_documentation_page():
                    waiting.append(file)
    return files


def on_page_markdown(markdown: str, page: Any, **_: Any) -> str:
    def within_site(link: re.Match[str]) -> str:
        place = _place_in_site(_target(page.file, link[0]))
        return posixpath.relpath(place, posixpath.dirname(page.file.src_uri) or ".")

    return LOCAL_LINK.sub(within_site, markdown)


def _target(page: File, link: str) -> Path:
    return (Path(str(page.abs_src_path)).parent / link).resolve()


def _place_in_site(path: Path) -> str:
    if path == ROOT / "README.md":
        return "index.md"
    return path.relative_to(ROOT).as_posix().removeprefix("docs/")
