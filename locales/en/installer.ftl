# The Windows installer and its shortcuts. A shortcut's name is a file's, so it has none of these: \ / : * ? " < > |

installer-title = Mafia by ear
installer-language = Choose your language.
installer-folder = This installs the game for you alone, and then starts it. Your settings, accounts and games are kept. Press Enter to install.
installer-running = The game is running. Close it, then choose Retry.
installer-failed = The game's files could not be written. Check that the disk has room, and that the folder is yours.
installer-remove = Remove the game from this computer?
installer-remove-data = Remove your settings, accounts, past games and downloaded speech models too? An account with no password cannot be got back. Choose No to keep them.
installer-close = Press Enter to close this window.
shortcut-game = Mafia
shortcut-hands-free = Mafia hands-free
shortcut-check = Mafia sound check
