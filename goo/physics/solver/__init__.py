"""What is done about it: islands of contacts and joints, solved by sequential impulses."""
