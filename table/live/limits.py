"""What one socket may ask of the server. Each is far above real play."""

MESSAGE_BYTES = 4096  # A longer message is refused, and the socket lives on.
SOCKET_MESSAGE_BYTES = 64 * 1024  # A longer one closes the socket unread.
COMMANDS_A_SECOND = 100
UNANSWERED_COMMANDS = 50
BENDS_A_SECOND = 60
REACTIONS_A_SECOND = 6  # From one person, however many sockets they have.
REACTIONS_A_SECOND_AT_A_TABLE = 60
FRAMES_A_SECOND = 500
SECONDS_TO_ANSWER = 4  # For a ping, when the table is waiting for that person.
UNSENT_BYTES = 256 * 1024
SOCKETS_PER_PERSON = 8
WATCHERS_PER_TABLE = 200
