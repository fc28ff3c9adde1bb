"""Party Tension and Ready Pools on the box."""
