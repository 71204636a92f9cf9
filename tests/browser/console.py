"""The console as a volunteer meets it: by the labels of its fields and the names of its buttons."""

from playwright.sync_api import expect

from tests.browser.screen import Screen
from tests.support.client import ADMIN_TOKEN

HTML = "<img src=x onerror=alert(1)>"


class Console(Screen):
    def __init__(self, page, node, path="/admin"):
        super().__init__(page, node, path)

    def unlock(self):
        self.keep_time().open().field("token", exact=False).fill(ADMIN_TOKEN)
        self.page.keyboard.press("Enter")
        self.shows("The store")
        return self

    def section(self, name):
        self.follow(name, within=self.page.get_by_role("navigation", name="Sections"))

    def follow(self, name, within=None):
        """Presses the link whose name has `name`, and waits for the page that it leads to."""
        view = self.page.query_selector("main > div")
        (within or self.main).get_by_role("link", name=name).first.click()
        view.wait_for_element_state("hidden")
        self.settle()

    def field(self, label, exact=True):
        return self.main.get_by_label(label, exact=exact)

    def fill(self, fields):
        for label, value in fields.items():
            if isinstance(value, bool):
                self.field(label, exact=False).set_checked(value)
            elif label == "Table":
                self.field(label).select_option(label=value)
            else:
                self.field(label).fill(value)

    def problem_beside(self, label):
        field = self.main.locator(".form-field").filter(has=self.page.get_by_text(label, exact=True))
        return field.locator(".problem")

    def do(self, verb, *, asks=None, says, answer=None):
        """Presses a button, agrees to the question that has `asks` in it, and waits for the notice."""
        view = self.page.query_selector("main > div")
        self.press(verb)
        if asks:
            expect(self.sheet).to_contain_text(asks)
            self.confirm(answer or verb)
        expect(self.notice).to_contain_text(says)
        view.wait_for_element_state("hidden")
        self.settle()

    def cancel(self):
        self.confirm("Cancel")
        expect(self.sheet).to_have_count(0)

    def download(self, of, kind="For Excel (.xlsx)"):
        self.main.get_by_role("group", name=of).get_by_role("button", name=kind).click()

    def term(self, name):
        return self.sheet.locator(f"dt:text-is('{name}') + dd")

    @property
    def id(self):
        """The id of the cup, series or table on the page, which a volunteer never needs."""
        return self.page.url.rpartition("#/")[2].split("/")[1]
