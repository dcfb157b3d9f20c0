#!/usr/bin/env python
"""Django's commands and the product's own. `baccarat --help` lists the latter."""

from baccarat_site.cli import manage

if __name__ == "__main__":
    manage()
