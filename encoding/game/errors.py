"""The one error that bad input raises."""


class InputError(ValueError):
    """Input that cannot be used. The message is one sentence for the player, naming the cause and the place."""


def quoted(text: object) -> str:
    """A user's text, made short and harmless enough for a one-line message."""
    whole = str(text)
    return repr(whole if len(whole) <= 60 else whole[:57] + "...")
