"""Voice chat. `chat.py` joins the socket, the microphone, the others' voices and the captions."""
