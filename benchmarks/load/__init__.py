"""A server under load, beside boardgame.io. All traffic stays on 127.0.0.1."""
