"""The pages of LTI: those under `/lti/`, which an LMS may frame, and the teachers' own."""
