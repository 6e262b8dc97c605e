// A wrong code or password is answered with a page for the POST itself. This makes Back and a
// reload fetch that page afresh, where the browser would offer to send the form again.
history.replaceState(null, "", location.href);
