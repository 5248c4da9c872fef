"""How a ballot stands."""

from collections import Counter

from voicegame.client.narration.wording import Wording, first_seat


def standings(wording: Wording) -> list[str]:
    """Who has whose votes, the leader first."""
    view = wording.view
    return [
        wording.about(
            wording.words.first(f"standing-{action}") or "standing",
            target=first_seat(args),
            count=count,
            voters=wording.names(view.voters((action, args))),
        )
        for (action, args), count in Counter(view.ballots.values()).most_common()
        if action != "no"
    ]
