"""Asks the rules who would hear a member's voice, for the voice relay."""

from voicegame.protocol import messages as wire
from voicegame.protocol import voice
from voicegame.rules import talk
from voicegame.server.rooms.match import RoomMatch
from voicegame.server.rooms.table import SPECTATOR
from voicegame.server.voice.relay import VoiceAudience


def voice_audience(account: int, plan: wire.Plan, match: RoomMatch | None, phase_id: str) -> VoiceAudience:
    """Who would hear this member now. `match` is None between games."""
    if plan.talk == "text":
        return VoiceAudience(phase_id, "")
    if not match:
        return VoiceAudience(phase_id, voice.TABLE)
    state, seat = match.table.state, match.seat(account)
    if seat == SPECTATOR and not match.is_referee(account):
        return VoiceAudience(phase_id, "")
    channel = talk.channel(state, seat) or ""
    return VoiceAudience(phase_id, channel, match.header.id, talk.hearers(state, seat), state.half)
