"""Games, players and house rules in TinyDB files that survive kills, full disks and second terminals."""
