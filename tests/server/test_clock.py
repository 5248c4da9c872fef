from voicegame.server.rooms.clock import TableClock


def test_a_clock_runs_at_its_speed_and_stands_still_while_paused():
    real = [100.0]
    clock = TableClock(lambda: real[0], speed=2)
    readings = []
    for paused in (False, True, False):
        clock.pause(paused)
        real[0] += 5
        readings.append(clock.now())
    assert readings == [10, 10, 20]
