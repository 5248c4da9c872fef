# The released wording of messages that have been reworded since, where the recordings need it.
