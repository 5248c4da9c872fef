"""Takes what the browser's own recogniser hears into the core's pipeline for speech."""

from dataclasses import dataclass

from voicegame.client import effects, inputs
from voicegame.client.input.transcribed import seconds_of, understand_transcript
from voicegame.client.settings.model import Settings
from voicegame.web import messages


@dataclass
class BrowserListening:
    _post: inputs.Post
    _way: str = "off"
    _utterance: int = 0
    _wanted: effects.Recognise | None = None

    def follow(self, settings: Settings) -> None:
        was, self._way = self._way, settings.listen
        if was == self._way:
            return
        self._post(inputs.RecogniserChanged("stopped"))
        if self._way != "off":
            self._post(inputs.RecogniserChanged("ready"))
            self._post(inputs.MicrophoneChanged())

    def recognise(self, wanted: effects.Recognise) -> None:
        self._wanted = wanted

    def receive(self, utterance: messages.UtteranceMessage) -> None:
        if utterance.stage == "heard" and (wanted := self._wanted):
            self._wanted = None
            understood = understand_transcript(utterance.text, utterance.confidence, wanted.scene)
            self._post(inputs.UtteranceEnded(wanted.utterance))
            self._post(inputs.UtteranceHeard(wanted.utterance, understood, seconds_of(utterance.text)))
        self.drop()
        if utterance.stage == "began":
            self._utterance += 1
            self._post(inputs.UtteranceBegan(self._utterance))
        elif utterance.stage == "failed" and self._way != "off":
            self._post(inputs.RecogniserChanged("failed"))

    def drop(self) -> None:
        if wanted := self._wanted:
            self._wanted = None
            self._post(inputs.UtteranceEnded(wanted.utterance, "dropped"))
