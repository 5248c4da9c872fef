from voicegame.rules.commands import RefusedError


def attempt(table, command):
    try:
        table.submit(command)
    except RefusedError as refusal:
        return refusal.reason
    return "accepted"
