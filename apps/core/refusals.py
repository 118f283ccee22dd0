from django.utils.functional import Promise


class Refusal(Exception):
    """A service's "no": a code for programs and a sentence for the player. It changes nothing."""

    def __init__(self, code: str, message: "str | Promise", *, detail: str = "") -> None:
        super().__init__(code)
        self.code = code
        self.message = message
        self.detail = detail
