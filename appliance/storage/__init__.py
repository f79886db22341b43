"""The family's games, people and settings on the disk, and how they outlive damage.

A write goes down this list, and each step adds one guarantee:

    store           what can be asked and saved; it never raises
    backlog         keeps what is not written yet, to try it again
    data_folder     holds the folder's lock, and turns a failure into a notice
    disk            does the work on another thread, and gives up on a card that hangs
    upkeep          hands out a database that is open, sound and of today's format
    games, people, scores, seals, adoption
                    the SQL, on the tables of `schema`

The commands come in by `reading` and `backup` instead.
"""
