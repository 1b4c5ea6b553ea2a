#!/usr/bin/env python
from ftbl.cli import main

if __name__ == "__main__":
    main()
