"""Who may reach what: invitations, logins, wrong guesses and the rules for every request."""
