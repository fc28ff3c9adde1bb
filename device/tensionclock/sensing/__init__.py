"""The pod's lines, calibration and the weight detector. Pure."""
