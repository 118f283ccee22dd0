import re
from uuid import uuid4

from apps.accounts.members import create_member

PASSWORD = "ezo-courtyard-7"


def member(name="Member", email=None):
    """Made through the real service, so everything that a sign-up sets off has happened."""
    return create_member(name, email or f"{uuid4().hex}@example.com", PASSWORD)


def sign_up(client, name="Nino", email="nino@example.com", password=PASSWORD, language="en", **more):
    fields = {"username": name, "email": email, "password1": password}
    return client.post(f"/{language}/accounts/signup/", fields | more)


def log_in(client, login, password=PASSWORD, language="en", **more):
    return client.post(f"/{language}/accounts/login/", {"login": login, "password": password} | more)


def who(client):
    return client.get("/en/me.json").json().get("id")


def errors(response):
    """The sentences that a page shows as faults."""
    return re.findall(r'role="alert"[^>]*>\s*<span[^>]*></span><span>(.*?)</span>', response.text)


def link_in(letter):
    return re.search(r"http://[^/]+(\S+)", letter.body)[1]
