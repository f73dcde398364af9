"""Methods that find many policies, and measures of the front that those form. More is better throughout."""
