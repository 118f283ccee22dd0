from playwright.sync_api import expect

from tests.browser.staging import open_table
from tests.support.playing import take_turn


def give_up_against_a_bot(page, site):
    """The shortest way to a real finished match: one move, and a resignation."""
    open_table(page, site, opponent="easy")
    take_turn([page])
    page.click("[data-action=menu]")
    page.click("[data-action=resign]")
    page.click("[data-action=confirm-resign]")
    expect(page.locator("#table")).to_have_attribute("data-status", "over")
