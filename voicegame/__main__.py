from voicegame.cli import main

main()
