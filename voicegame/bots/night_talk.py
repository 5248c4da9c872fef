"""What a bot in the mafia says at night to a person on its team."""

from voicegame.bots import tactics
from voicegame.bots.arguments import reply
from voicegame.bots.knowledge import Knowledge
from voicegame.bots.strategy import Move
from voicegame.protocol import events as ev
from voicegame.protocol.actions import REPLY

MOST_UNASKED = 3  # Remarks in a night, by the whole team.


class NightTalk:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._is_asked = False
        self._remarks = 0
        self._discussed = 0  # The person's latest wish that a bot has answered.

    def hear(self, event: ev.Event) -> None:
        view = self._knowledge.view
        match event:
            case ev.PhaseEvent():
                self._is_asked, self._remarks, self._discussed = False, 0, 0
            case ev.MeantEvent(private=True, action="ask"):
                self._is_asked = event.args in ((), (view.seat,))
            case ev.MeantEvent(private=True, action="accuse"):
                self._discussed = 0
            case ev.StatedEvent(private=True) if event.action == REPLY:
                self._is_asked, self._remarks = False, self._remarks + 1
                self._discussed = self._knowledge.requested_victim

    def remark(self) -> Move | None:
        knowledge, view = self._knowledge, self._knowledge.view
        wish = knowledge.requested_victim
        has_person = any(knowledge.is_person(seat) and seat in view.living for seat in view.team)
        if knowledge.is_quiet_night or view.phase.phase != "night":
            return reply("no-victim") if self._is_asked or wish != self._discussed else None
        if not has_person or (self._remarks >= MOST_UNASKED and not self._is_asked):
            return None
        if wish and (self._is_asked or wish != self._discussed):
            is_own_idea = knowledge.planned_victim in (0, wish)
            return reply("victim-agreed" if is_own_idea else "victim-conceded", wish)
        if not wish and (self._is_asked or not self._remarks):
            seat = tactics.victim(knowledge, [seat for seat in view.living if seat not in view.team])
            return reply(f"victim-{self._motive(seat)}", seat)
        return None

    def _motive(self, seat: int) -> str:
        knowledge, record, team = self._knowledge, self._knowledge.record, self._knowledge.view.team
        roles = (record.claimed(seat), knowledge.findings.get(seat), knowledge.view.shown.get(seat))
        if any(role in knowledge.profile.worth for role in roles):
            return "powerful"
        if any(record.times(deed, seat, member) for deed in ("accused", "voted") for member in team):
            return "hunting"
        is_trusted = record.dawns and knowledge.suspicion[seat] < knowledge.usual_suspicion
        return "trusted" if is_trusted else "random"
