from ftbl.cli import main

main()
