import pytest
from lab import PATIENCE, command, run_all
from playwright.sync_api import expect

import sumlab as sl

FLOOD = "Rain fell. The river flooded the town on Monday. Shops shut. Nobody was hurt."
STORM = "Wind rose. Boats came in. The storm closed the port on Friday. Gulls hid."
SNOW = "雪が降った。大雪で市内の電車が止まった。人々は歩いた。"
NEW = "風が吹いた。空が曇った。台風で港の船が止まった。鳥は隠れた。"
LITERAL = "<script>window.ran = 1</script> costs $x$ and **not** <img src=x onerror='ran=1'>."


@pytest.fixture(autouse=True)
def patience():
    expect.set_options(timeout=PATIENCE)


def part(page, name):
    return page.locator(f'.sl-sheet [data-part="{name}"]')


def sentences(page, mark):
    return page.locator(f'.sl-sheet [data-mark="{mark}"]')


def downloaded(page, action):
    with page.expect_download() as started:
        action()
    return started.value.path()


def test_from_uploads_through_a_reload_to_a_downloaded_summary(lab):
    cells = ['import sumlab as sl\nlabeller = sl.label(path="journey.jsonl")\nlabeller']
    uploads = {"1.txt": FLOOD.encode(), "2.md": STORM.encode(), "3雪.txt": SNOW.encode("cp932")}
    with lab.notebook("journey.ipynb", cells) as page:
        with page.expect_file_chooser() as chooser:
            page.locator(".widget-upload").click()
        chooser.value.set_files(
            [{"name": name, "mimeType": "text/plain", "buffer": b} for name, b in uploads.items()]
        )
        expect(part(page, "headline")).to_have_text("0 of 3 documents labelled")

        page.get_by_text("The river flooded").click()
        page.keyboard.press("n")
        expect(sentences(page, "suggested")).to_contain_text(["The storm closed"])
        expect(part(page, "headline")).to_have_text("1 of 3 documents labelled")
        page.keyboard.press("a")
        page.keyboard.press("n")
        expect(part(page, "text")).to_have_text(SNOW)
        for key in ["ArrowDown", "ArrowDown", "Space", "End", "Enter"]:
            page.keyboard.press(key)
        expect(sentences(page, "marked")).to_have_count(2)
        page.keyboard.press("u")
        expect(sentences(page, "marked")).to_have_text(["大雪で市内の電車が止まった。"])
        expect(page.locator(".jp-Cell")).to_have_count(1)  # No key reached JupyterLab.

        command(page, "docmanager:save")
        page.reload()
        expect(part(page, "headline")).to_have_text("3 of 3 documents labelled")
        expect(sentences(page, "marked")).to_have_text(["大雪で市内の電車が止まった。"])

        # A new labeller knows only the file.
        run_all(page)
        expect(sentences(page, "marked")).to_have_text(["The river flooded the town on Monday."])
        labels = downloaded(page, page.get_by_role("button", name="Download labels").click)
        assert labels.read_bytes() == (lab.folder / "journey.jsonl").read_bytes()
        corpus = sl.read_corpus(labels)
        assert [d.extracts["mine"] for d in corpus.documents] == [(1,), (2,), (1,)]

        command(page, "notebook:insert-cell-below")
        training = f"sl.explore({NEW!r}, sl.SVM().fit(labeller.corpus), sentences=1)"
        command(page, "notebook:replace-selection", {"text": training})
        command(page, "notebook:run-cell")
        formats = page.get_by_label("Download the summary")
        summary = downloaded(page, lambda: formats.select_option("txt")).read_text("utf-8")
        assert summary == "台風で港の船が止まった。\n"
    assert not lab.outside_requests


def test_a_long_document_literal_text_and_a_failed_save(lab):
    cells = [
        "import sumlab as sl\n"
        f"lines = [{LITERAL!r}, *(f'Boat {{n}} came into the port.' for n in range(999))]\n"
        "document = sl.Document.from_sentences(lines, id=lines[0], title=lines[0])\n"
        "sl.label(document, 'long.jsonl', suggest=False)"
    ]
    with lab.notebook("long.ipynb", cells) as page:
        first = page.locator('.sl-sheet [data-sentence="0"]')
        expect(first).to_have_text(LITERAL)
        expect(part(page, "text").locator("h4")).to_have_text(LITERAL)
        expect(part(page, "chooser")).to_contain_text(LITERAL[:50])
        first.click()
        page.keyboard.press("End")
        page.keyboard.press("Space")
        expect(part(page, "tally")).to_have_text("2 of 1,000 sentences marked")
        expect(sentences(page, "marked").last).to_be_in_viewport()
        assert page.locator(".sl-sheet").evaluate("e => e.scrollWidth <= e.clientWidth")
        assert page.evaluate("window.ran") is None

        file = lab.folder / "long.jsonl"
        file.write_text("My diary.")
        page.keyboard.press("Space")
        expect(part(page, "error")).to_contain_text("Not saved")
        file.unlink()
        page.get_by_role("button", name="Save again").click()
        expect(part(page, "saved")).to_have_text("Saved in long.jsonl")
        assert list(sl.read_corpus(file).documents[0].extracts["mine"]) == [0]
