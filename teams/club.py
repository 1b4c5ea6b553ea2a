from teams.services.club import replace_names as replace_names
