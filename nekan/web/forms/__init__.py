"""Every form of the web application. `controls.html` draws their fields."""
