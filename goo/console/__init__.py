"""The command shell: text in, text out."""
