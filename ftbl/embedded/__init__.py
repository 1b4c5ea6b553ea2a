"""The whole site in one process: the web server, a Celery worker and the sweeper, over SQLite."""
