"""The shoe record and its check. It needs no Django, so anyone can run it on a download."""
