"""The weight sensor under Overflow's Vessel, while the box runs."""
