"""Pages. They parse a request and call `nekan.classroom`; nothing is marked here."""
