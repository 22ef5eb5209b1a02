"""A school on JupyterHub: the one server, with the hub's logins and groups."""
