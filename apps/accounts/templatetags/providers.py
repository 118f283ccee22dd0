from dataclasses import dataclass
from typing import Any

from allauth.socialaccount.models import SocialAccount
from django import template

from apps.accounts.access import next_url
from apps.accounts.signin import providers

register = template.Library()


@dataclass(frozen=True)
class Connection:
    provider: providers.Provider
    account_id: int | None


@register.inclusion_tag("socialaccount/buttons.html", takes_context=True)
def provider_buttons(context: template.RequestContext) -> dict[str, Any]:
    offered = providers.offered(context.request)
    some_hidden = offered != providers.configured()
    return {"providers": offered, "some_hidden": some_hidden, "next": next_url(context.request)}


@register.simple_tag(takes_context=True)
def provider_connections(context: template.RequestContext) -> list[Connection]:
    accounts = dict(SocialAccount.objects.filter(user=context.request.user).values_list("provider", "pk"))
    offered = providers.offered(context.request)
    return [
        Connection(provider, accounts.get(provider.id))
        for provider in providers.configured()
        if provider in offered or provider.id in accounts
    ]
