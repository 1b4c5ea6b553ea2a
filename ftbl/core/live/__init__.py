"""Live updates: services publish to topics, and each web process fans them out to its sockets."""
