"""Looking after a site: the clean-up, what follows a change to an account, and what operators see."""
