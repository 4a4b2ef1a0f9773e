"""What a person does on a page."""

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def turn_to(page, tab):
    page.get_by_role("tab", name=tab).click()


def choose(page, field, option):
    page.get_by_role("combobox", name=field).click()
    page.get_by_role("option", name=option, exact=True).click()


def drop(page, button, path):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files(path)


def cell(page, name):
    return page.get_by_role("table", name="Runs").get_by_label(name, exact=True)


def enter(field, text):
    field.fill(text)
    field.press("Enter")


def paste(field, text):
    field.evaluate(
        """(field, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        text,
    )


def shows(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def download(page, name, folder):
    press(page, "Download")
    with page.expect_download() as started:
        page.get_by_role("menuitem", name=name, exact=True).click()
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path
