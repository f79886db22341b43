"""The family's games, people, settings and boards on the disk, and how they outlive damage.

store           all that can be asked and saved, and the one queue in which changes wait
disk            the thread that writes them, which the table leaves behind if the card hangs
database        keeps games.db open, sound and of today's format
schema          its tables and checksums, and how to connect to it
games, people, scores
                the SQL
settings_file   settings.json and its copy
checks          finds damage, and makes checked copies
repair          upgrades an old database, and rebuilds a damaged one
folder          the data folder's lock, and its other files
reading, backup for the commands, which work beside a running Pitboard
sticks          backups on a USB stick
"""
