"""A whole practice game, to look back on."""

MARKUP = '<img src=x onerror="document.title=1">&amp;'
NAME = "<b>Noor</b>"


async def run_out(player):
    while not player.view.ending:
        await player.press("move-on" if player.view.is_alive else "fast-forward")


async def play_through(player):
    await player.reach("discussion")
    await player.type(f"say {MARKUP}")
    await run_out(player)


async def saved_as(player, position, folder):
    """The latest game, by its place in the reader's menu."""
    await player.type("past games")
    await player.type("1")
    await player.choose(player.menu.items[position].label)
    return max(folder.glob("mafia-*"), key=lambda path: path.stat().st_mtime_ns).read_text(encoding="utf-8")
