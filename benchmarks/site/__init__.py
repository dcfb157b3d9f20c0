"""Pages and commands, on a new site and on an old one."""
