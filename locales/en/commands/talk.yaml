# Voice chat.

commands:
  open-microphone: [open my microphone, "(open|unmute|turn on) [my|the] (microphone|mic|mike)", raise my hand]
  close-microphone: [close my microphone, "(close|mute|turn off) [my|the] (microphone|mic|mike)", lower my hand]
  muted: [am I muted, "is my (microphone|mic|mike) (open|on|off|closed|muted)", can they hear me]
  talking: [who is talking, "(who is|who's|who was) (talking|speaking|that)", queue]
  louder: [turn up <target>, turn <target> up, <target> louder, turn a player up]
  quieter: [turn down <target>, turn <target> down, <target> quieter, turn a player down]
